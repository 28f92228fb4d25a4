import { bareWire } from '../support/bare-wire';
import { Pest } from '../support/pest';
import { BULLY_LESSON, costliestScenario } from '../support/plans';
import { closeAll, hostRoom, joinStudents, SocketStudent } from '../support/socket-client';

/** What another room of the same server does while a class is measured. */
interface Nuisance {
  key: string;
  what: string;
  /** Gives the way to stop it. */
  start(url: string): Promise<() => Promise<void>>;
}

const flood: Nuisance = {
  key: 'p99BesideFloodMs',
  what: 'a flooding client',
  async start(url) {
    const teacher = await hostRoom(url, BULLY_LESSON, { idleSeconds: null }, bareWire);
    const others = await joinStudents(teacher, 4, { dial: bareWire });
    const flooder = new Pest((dial) => new SocketStudent(teacher, 'Flooder', { dial }));
    await flooder.client.join();
    await teacher.start();
    const { id: task } = await flooder.client.sees('it has a seat', () => flooder.client.task);
    // Just under what gets a client cut off, which would be a rest for the server.
    flooder.flood({ type: 'history', task }, { burst: 18, everyMs: 10 });
    return async () => closeAll(flooder, teacher, ...others);
  },
};

const costlyRuns: Nuisance = {
  key: 'p99BesideCostlyRunMs',
  what: 'the costliest scenario',
  async start(url) {
    let stopping = false;
    async function playAgainAndAgain(): Promise<void> {
      while (!stopping) {
        const teacher = await hostRoom(url, { scenario: costliestScenario() }, {}, bareWire);
        const projector = await teacher.openProjector(bareWire);
        await teacher.start();
        await teacher.must({ type: 'finish' });
        await teacher.roundOver();
        closeAll(teacher, projector);
      }
    }
    const playing = playAgainAndAgain();
    return () => {
      stopping = true;
      return playing;
    };
  },
};

export const NUISANCES = [flood, costlyRuns];
