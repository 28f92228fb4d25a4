// Why one leader is needed, and how you come to be it.
import type { StoryScene } from '../../../model/story';
import { fiveWith } from './set-ups';
import * as wrong from './wrong-rules';

const TICKETS: StoryScene = {
  beats: [
    {
      setUp: {
        ...fiveWith([], { at: 1, start: 2 }, { at: 1, start: 4 }),
        rules: wrong.agreesOnNobody,
        you: undefined,
      },
      until: 0,
      ticket: 7,
      caption: {
        en: 'Five servers sell concert tickets. Each is a *process*, with a number as its *id*: P3 has id 3.',
        es: 'Cinco servidores venden entradas. Cada uno es un *proceso*, con un número como *id*: P3 tiene el id 3.',
        pt: 'Cinco servidores vendem ingressos. Cada um é um *processo*, com um número como *id*: P3 tem o id 3.',
      },
    },
    {
      until: 1,
      ticket: 7,
      caption: {
        en: 'The *leader* wears a *crown*, and decides each sale. With two leaders, ticket 7 is sold twice.',
        es: 'El *líder* lleva *corona* y decide cada venta. Con dos líderes, la entrada 7 se vende dos veces.',
        pt: 'O *líder* usa *coroa* e decide cada venda. Com dois líderes, o ingresso 7 é vendido duas vezes.',
      },
    },
    {
      setUp: { ...fiveWith([], { at: 1, crash: 5 }), you: undefined },
      until: 0,
      ticket: 6,
      caption: {
        en: 'So only one may lead: the highest id. The others *name* it as leader, shown as *★5*.',
        es: 'Así que solo uno puede liderar: el id mayor. Los demás lo *nombran* líder, y eso indica *★5*.',
        pt: 'Então só um pode liderar: o maior id. Os outros o *nomeiam* líder, como mostra o *★5*.',
      },
      earns: {
        name: 'goal',
        covers: [],
        text: {
          en: 'Who leads? The highest id that is alive.',
          es: '¿Quién lidera? El mayor id que esté vivo.',
          pt: 'Quem lidera? O maior id que estiver vivo.',
        },
      },
    },
  ],
};

const NOTICING: StoryScene = {
  beats: [
    {
      until: 1,
      ticket: 7,
      caption: {
        en: 'P5 *crashes*, and sales stop. Nobody can see that it is *down*: it has only gone quiet.',
        es: 'P5 *se cae*, y las ventas paran. Nadie puede ver que está *caído*: solo se ha callado.',
        pt: 'P5 *falha*, e as vendas param. Ninguém vê que ele está *fora do ar*: só ficou calado.',
      },
    },
    {
      setUp: fiveWith([5], { at: 1, start: 3 }, { at: 2, start: 2 }),
      until: 0,
      caption: {
        en: 'You are P3, and you notice the silence. What do you do? Every process will copy your rule.',
        es: 'Eres P3 y notas el silencio. ¿Qué haces? Todos los procesos copiarán tu regla.',
        pt: 'Você é P3 e nota o silêncio. O que você faz? Todos os processos vão copiar sua regra.',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Take the crown, and sell tickets',
        es: 'Tomar la corona, para seguir vendiendo',
        pt: 'Pegar a coroa, para seguir vendendo',
      },
      wrongRules: wrong.crownsItself,
      outcome: {
        until: 2,
        ticket: 7,
        caption: {
          en: 'You take the crown. But P2 notices too, and does the same. Ticket 7 is sold twice.',
          es: 'Tomas la corona. Pero P2 también lo nota y hace lo mismo. La entrada 7 se vende dos veces.',
          pt: 'Você pega a coroa. Mas P2 também nota e faz igual. O ingresso 7 é vendido duas vezes.',
        },
      },
    },
    {
      label: {
        en: 'Ask who is alive above me',
        es: 'Preguntar quién vive por encima',
        pt: 'Perguntar quem está vivo acima',
      },
      outcome: {
        until: 1,
        caption: {
          en: 'You *hold an election*. The message {election} asks “are you alive?” The one to P5 is lost.',
          es: '*Convocas una elección*. El mensaje {election} pregunta «¿sigues vivo?». El que va a P5 se pierde.',
          pt: 'Você *convoca uma eleição*. A mensagem {election} pergunta “está vivo?”. A que vai para P5 se perde.',
        },
        earns: {
          name: 'notice',
          covers: ['start'],
          text: {
            en: 'Leader needed? Hold an election: send {election} to every higher id.',
            es: '¿Hace falta un líder? Convoca una elección: envía {election} a todos los ids mayores.',
            pt: 'Falta um líder? Convoque uma eleição: envie {election} a todos os ids maiores.',
          },
        },
      },
    },
    {
      label: {
        en: 'Name P4, the next highest',
        es: 'Nombrar a P4, el siguiente',
        pt: 'Nomear P4, o seguinte',
      },
      wrongRules: wrong.namesTheNext,
      outcome: {
        spotlight: [4],
        until: 1,
        ticket: 7,
        caption: {
          en: 'You name P4. But P4 has noticed nothing, and still names P5. Nobody wears the crown.',
          es: 'Nombras a P4. Pero P4 no ha notado nada y sigue nombrando a P5. Nadie lleva la corona.',
          pt: 'Você nomeia P4. Mas P4 não notou nada e ainda nomeia P5. Ninguém usa a coroa.',
        },
      },
    },
  ],
};

const SILENCE: StoryScene = {
  beats: [
    {
      setUp: fiveWith([4, 5], { at: 0, start: 3 }),
      until: 0,
      caption: {
        en: 'Suppose P4 has crashed too. You hear nothing, and dead and slow sound alike. What do you do?',
        es: 'Supón que P4 también cayó. No oyes nada, y un muerto calla igual que un lento. ¿Qué haces?',
        pt: 'Suponha que P4 também falhou. Nada chega, e morto ou lento dá no mesmo silêncio. O que você faz?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Wait for an answer',
        es: 'Esperar respuesta, por si acaso',
        pt: 'Esperar resposta, por garantia',
      },
      wrongRules: wrong.waitsForAnAnswer,
      outcome: {
        from: 0,
        until: 3,
        ticket: 7,
        caption: {
          en: 'You wait. And wait. A crashed process never answers, so you wait for ever.',
          es: 'Esperas. Y esperas. Un proceso caído nunca responde, así que esperas para siempre.',
          pt: 'Você espera. E espera. Um processo que falhou nunca responde, então você espera para sempre.',
        },
      },
    },
    {
      label: {
        en: 'Keep asking until one answers',
        es: 'Insistir hasta que uno responda',
        pt: 'Insistir até alguém responder',
      },
      wrongRules: wrong.keepsAsking,
      outcome: {
        from: 4,
        until: 12,
        ticket: 7,
        caption: {
          en: 'You ask again, and again. Every message is lost, and the election never ends.',
          es: 'Preguntas una y otra vez. Todos los mensajes se pierden, y la elección no acaba nunca.',
          pt: 'Você pergunta de novo, e de novo. Toda mensagem se perde, e a eleição nunca termina.',
        },
      },
    },
    {
      label: {
        en: 'Wait a while, and then give up',
        es: 'Esperar un rato y darlos por caídos',
        pt: 'Esperar um pouco e desistir deles',
      },
      outcome: {
        from: 0,
        until: 1,
        timers: [3],
        caption: {
          en: 'Asking starts your *timer*, the arc around you. It is long enough for anyone alive to answer.',
          es: 'Al preguntar arranca tu *temporizador*, el arco que te rodea. Da tiempo a que responda cualquiera que viva.',
          pt: 'Perguntar inicia seu *temporizador*, o arco ao seu redor. Ele dá tempo para qualquer um vivo responder.',
        },
        earns: {
          name: 'silence',
          covers: [],
          text: {
            en: 'No answer when your timer rings? Everyone higher is down: you have won.',
            es: '¿Vence tu temporizador sin respuesta? Los mayores están caídos: has ganado.',
            pt: 'O temporizador disparou sem resposta? Os maiores falharam: você venceu.',
          },
        },
      },
    },
  ],
};

const WINNING: StoryScene = {
  beats: [
    {
      until: 3,
      timers: [3],
      caption: {
        en: 'Your timer rings, and nobody has answered. The crown is yours. Whom do you tell?',
        es: 'Vence tu temporizador y nadie ha respondido. La corona es tuya. ¿A quién avisas?',
        pt: 'Seu temporizador dispara, e ninguém respondeu. A coroa é sua. A quem você avisa?',
      },
    },
  ],
  choices: [
    {
      label: {
        en: 'Everyone with a lower id',
        es: 'A todos los ids menores',
        pt: 'A todos os ids menores',
      },
      outcome: {
        until: 4,
        caption: {
          en: 'You *announce* yourself. The message {coordinator} says “I lead now”: *coordinator* is another word for leader.',
          es: 'Te *anuncias*. El mensaje {coordinator} dice «ahora lidero yo»: *coordinador* es otro nombre para el líder.',
          pt: 'Você se *anuncia*. A mensagem {coordinator} diz “agora eu lidero”: *coordenador* é outro nome para o líder.',
        },
        earns: {
          name: 'announce',
          covers: ['timeout-asking'],
          text: {
            en: 'Won? Name yourself as leader, and send {coordinator} to every lower id.',
            es: '¿Ganaste? Nómbrate líder y envía {coordinator} a todos los ids menores.',
            pt: 'Venceu? Nomeie-se líder e envie {coordinator} a todos os ids menores.',
          },
        },
      },
    },
    {
      label: {
        en: 'Nobody: I just start selling',
        es: 'A nadie: me pongo a vender',
        pt: 'A ninguém: começo a vender',
      },
      wrongRules: wrong.tellsNobody,
      outcome: {
        spotlight: [1, 2],
        until: 5,
        caption: {
          en: 'Only you know. P1 and P2 still name P5, and send their customers to a crashed leader.',
          es: 'Solo tú lo sabes. P1 y P2 siguen nombrando a P5 y mandan sus clientes a un líder caído.',
          pt: 'Só você sabe. P1 e P2 ainda nomeiam P5 e mandam seus clientes a um líder que falhou.',
        },
      },
    },
  ],
};

export const ASKING = [TICKETS, NOTICING, SILENCE, WINNING];
