import type { LearnPage } from '../../model/family';

const prose: LearnPage['prose'] = {
  en: {
    title: 'Election on a ring',
    lead: 'Pass the strongest id you have seen to your neighbour. If your own comes back, you have won.',
    assumptions: [
      'The processes form a logical ring, and each sends only to the next one clockwise. None needs to know the others’ ids, or how many there are.',
      'Links lose nothing and keep their order, but may be as slow as they like: there are no timers.',
      'A process that is already down is skipped, but none crashes during the election.',
    ],
    kinds: {
      election: 'carries a candidate’s id: “This is the strongest so far.”',
      elected: 'carries the winner’s id once round the ring: “This one leads.”',
    },
    how: [
      'Every process begins undecided. One that needs a leader becomes a candidate and sends its own id. Whoever gets a higher id passes it on, and knows that it is a non-leader. Whoever gets a lower id sends its own instead. The process that gets its own id back is the leader, and says so.',
      'Several may start at once. In Chang and Roberts’s version a process that has sent an Election is marked as a participant, and swallows lower ids instead of standing again, so only one token survives. In the list version the token collects every id, and its starter picks the highest.',
    ],
    guarantees: [
      'The ring is safe because an id comes home only if every other process let it pass, and only the highest can pass them all. It is live because nobody stops the highest id: with reliable links it completes its lap, and Elected completes another.',
    ],
    failures: [
      'Both rest on nobody crashing meanwhile. If the strongest process dies after sending its id, nobody recognises that id and nobody beats it, so it circles for ever. If a process dies holding the only token, the election just stops, with no timer to notice. And in the list version, if the winner dies after adding its id, everyone agrees on a dead leader.',
    ],
    cost: [
      'With N processes and one starter, the best case is that the winner starts: one lap of Election and one of Elected, 2N messages. At worst the winner’s clockwise neighbour starts, and N−1 more are spent reaching the winner: 3N−1. They go one after another, so the time is just as long.',
      'When everyone starts, Chang–Roberts sends 2N−1 Election messages if the ids rise clockwise, N(N+1)/2 if they fall, and N·H(N) on average, where H(N) = 1 + 1/2 + … + 1/N. Elected adds N to each.',
    ],
    choice: [
      'Choose a ring when messages are dear or a process knows only its neighbour. With one starter an election costs at most three messages a process and needs no timers, but its time grows with the ring, and a crash in the middle can wreck it.',
      'No ring survives a network that splits in two: each half elects its own leader. Where two leaders would be a disaster, systems require a majority’s votes, as Paxos and Raft do.',
    ],
  },
  es: {
    title: 'Elección en anillo',
    lead: 'Pasa a tu vecino el id más fuerte que hayas visto. Si vuelve el tuyo, has ganado.',
    assumptions: [
      'Los procesos forman un anillo lógico, y cada uno solo envía al siguiente en sentido horario. Ninguno necesita conocer los demás ids ni cuántos hay.',
      'Los enlaces no pierden nada y conservan el orden, pero pueden ser tan lentos como quieran: no hay temporizadores.',
      'A un proceso ya caído se le salta, pero ninguno cae durante la elección.',
    ],
    kinds: {
      election: 'lleva el id de un candidato: «Este es el más fuerte hasta ahora».',
      elected: 'da una vuelta con el id del ganador: «Este es el líder».',
    },
    how: [
      'Todo proceso empieza indeciso. El que necesita un líder se hace candidato y envía su id. Quien recibe un id mayor lo pasa, y ya sabe que no es el líder. Quien recibe uno menor envía el suyo en su lugar. El proceso al que le vuelve su propio id es el líder, y lo anuncia.',
      'Pueden empezar varios a la vez. En la versión de Chang y Roberts, quien ha enviado una Elección queda marcado como participante y descarta los ids menores en vez de presentarse otra vez, así que solo sobrevive un testigo. En la versión con lista, el testigo recoge todos los ids y su iniciador elige el mayor.',
    ],
    guarantees: [
      'El anillo es seguro porque un id solo vuelve a casa si todos los demás lo dejaron pasar, y solo el mayor los supera a todos. Tiene vivacidad porque nadie detiene al id mayor: con enlaces fiables completa su vuelta, y Elegido completa otra.',
    ],
    failures: [
      'Ambas dependen de que nadie caiga entretanto. Si el proceso más fuerte cae tras enviar su id, nadie lo reconoce ni lo supera, y da vueltas para siempre. Si un proceso cae con el único testigo, la elección se detiene sin temporizador que lo note. Y en la versión con lista, si el ganador cae tras añadir su id, todos acuerdan un líder caído.',
    ],
    cost: [
      'Con N procesos y un iniciador, lo mejor es que empiece el ganador: una vuelta de Elección y otra de Elegido, 2N mensajes. En el peor caso empieza el vecino que sigue al ganador, y se gastan N−1 más en llegar a él: 3N−1. Van uno tras otro, así que el tiempo es igual de largo.',
      'Si empiezan todos, Chang–Roberts envía 2N−1 mensajes de Elección cuando los ids crecen en sentido horario, N(N+1)/2 cuando decrecen y N·H(N) de media, donde H(N) = 1 + 1/2 + … + 1/N. Elegido añade N en cada caso.',
    ],
    choice: [
      'Elige un anillo cuando los mensajes son caros o cada proceso solo conoce a su vecino. Con un solo iniciador, una elección cuesta a lo sumo tres mensajes por proceso y no necesita temporizadores, pero su duración crece con el anillo y una caída a mitad puede arruinarla.',
      'Ningún anillo soporta que la red se parta en dos: cada mitad elige su propio líder. Donde dos líderes serían un desastre se exige el voto de una mayoría, como en Paxos y Raft.',
    ],
  },
  pt: {
    title: 'Eleição em anel',
    lead: 'Passe ao vizinho o id mais forte que você já viu. Se o seu voltar, você venceu.',
    assumptions: [
      'Os processos formam um anel lógico, e cada um só envia ao próximo no sentido horário. Nenhum precisa conhecer os outros ids, nem quantos são.',
      'Os enlaces não perdem nada e mantêm a ordem, mas podem ser tão lentos quanto quiserem: não há temporizadores.',
      'Um processo que já caiu é pulado, mas nenhum cai durante a eleição.',
    ],
    kinds: {
      election: 'leva o id de um candidato: “Este é o mais forte até agora.”',
      elected: 'dá uma volta com o id do vencedor: “Este é o líder.”',
    },
    how: [
      'Todo processo começa indeciso. Quem precisa de um líder vira candidato e envia o próprio id. Quem recebe um id maior o repassa, e já sabe que não é o líder. Quem recebe um menor envia o seu no lugar. O processo que recebe de volta o próprio id é o líder, e anuncia isso.',
      'Vários podem começar ao mesmo tempo. Na versão de Chang e Roberts, quem já enviou uma Eleição fica marcado como participante e descarta os ids menores em vez de se candidatar de novo, e assim só um token sobrevive. Na versão com lista, o token recolhe todos os ids e seu iniciador escolhe o maior.',
    ],
    guarantees: [
      'O anel é seguro porque um id só volta para casa se todos os outros o deixaram passar, e só o maior passa por todos. Tem vivacidade porque ninguém detém o maior id: com enlaces confiáveis ele completa sua volta, e Eleito completa outra.',
    ],
    failures: [
      'As duas dependem de ninguém cair nesse meio-tempo. Se o processo mais forte cai depois de enviar seu id, ninguém o reconhece nem o supera, e ele circula para sempre. Se um processo cai com o único token, a eleição simplesmente para, sem temporizador que perceba. E na versão com lista, se o vencedor cai depois de acrescentar seu id, todos concordam com um líder fora do ar.',
    ],
    cost: [
      'Com N processos e um iniciador, o melhor caso é o vencedor começar: uma volta de Eleição e outra de Eleito, 2N mensagens. No pior, começa o vizinho seguinte ao vencedor, e gastam-se mais N−1 até chegar a ele: 3N−1. Elas seguem uma após a outra, então o tempo é igualmente longo.',
      'Quando todos começam, Chang–Roberts envia 2N−1 mensagens de Eleição se os ids crescem no sentido horário, N(N+1)/2 se decrescem e N·H(N) em média, onde H(N) = 1 + 1/2 + … + 1/N. Eleito soma N em cada caso.',
    ],
    choice: [
      'Escolha um anel quando as mensagens são caras ou cada processo só conhece o vizinho. Com um só iniciador, uma eleição custa no máximo três mensagens por processo e dispensa temporizadores, mas sua duração cresce com o anel, e uma queda no meio pode arruiná-la.',
      'Nenhum anel suporta uma rede partida ao meio: cada metade elege o próprio líder. Onde dois líderes seriam um desastre, exige-se o voto da maioria, como no Paxos e no Raft.',
    ],
  },
};

export const LEARN: LearnPage = {
  prose,
  working: ['ring-skip', 'ring-one-worst', 'ring-all-worst'],
  failing: ['ring-orphan', 'ring-dead-leader'],
};
