import type { Demo } from '../show';
import { bully } from './bully';
import { lecture } from './lecture';
import { mistake } from './mistake';
import { program } from './program';
import { raft } from './raft';
import { ring } from './ring';
import { story } from './story';
import { traitor } from './traitor';

export const SHIPPED: readonly { name: string; about: string; play: Demo }[] = [
  { name: 'story', about: 'A class invents Bully, one vote at a time', play: story },
  { name: 'bully', about: 'The coordinator has crashed, and Bully elects another', play: bully },
  { name: 'ring', about: 'Several processes start an election on a ring', play: ring },
  { name: 'mistake', about: 'A missing OK, two coordinators, and the debrief', play: mistake },
  { name: 'traitor', about: 'One student spoils the election, and is hunted', play: traitor },
  { name: 'lecture', about: 'A hundred students at twenty tables', play: lecture },
  { name: 'raft', about: 'From Bully to Raft: one cut network, two algorithms', play: raft },
  { name: 'program', about: 'A student’s Bully in Python fails, and is mended', play: program },
];
