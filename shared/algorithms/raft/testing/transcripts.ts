const THREE = { processes: [1, 2, 3], timeouts: { election: { 1: [7], 2: [9], 3: [12] } } };

export default [
  {
    title: 'a first election, then a stale leader that steps down when the cut heals',
    variants: ['raft'],
    scenario: {
      ...THREE,
      events: [
        { at: 8, partition: [[1]] },
        { at: 18, heal: true },
        { at: 30, start: 2 },
      ],
    },
    lines: `
      P1 timeout                | stand         | request-vote(1)→2, request-vote(1)→3, names nobody | candidate, timer at 14
      P2 request-vote(1) from 1 | grant         | vote(1)→1, names nobody                            | follower, timer at 16
      P3 request-vote(1) from 1 | grant         | vote(1)→1, names nobody                            | follower, timer at 19
      P1 vote(1) from 2         | majority      | heartbeat(1)→2, heartbeat(1)→3, names 1            | leader, timer at 10
      P1 vote(1) from 3         | ignore        | nothing                                            | leader
      P2 heartbeat(1) from 1    | follow        | names 1                                            | follower, timer at 16
      P3 heartbeat(1) from 1    | follow        | names 1                                            | follower, timer at 19
      P2 timeout                | stand         | request-vote(2)→1, request-vote(2)→3, names nobody | candidate, timer at 25
      P3 request-vote(2) from 2 | grant         | vote(2)→2, names nobody                            | follower, timer at 28
      P2 vote(2) from 3         | majority      | heartbeat(2)→1, heartbeat(2)→3, names 2            | leader, timer at 19
      P3 heartbeat(2) from 2    | follow        | names 2                                            | follower, timer at 28
      P2 heartbeat(1) from 1    | heartbeat-old | refuse(2)→1                                        | leader
      P1 heartbeat(2) from 2    | follow        | names 2                                            | follower, timer at 26
      P1 refuse(2) from 2       | ignore        | nothing                                            | follower
      P3 heartbeat(1) from 1    | heartbeat-old | refuse(2)→1                                        | follower
      P1 refuse(2) from 3       | ignore        | nothing                                            | follower
      P2 start                  | start-leader  | nothing                                            | leader`,
    outcome: 'elected',
  },
  {
    title: 'a vote outlasts a crash, and a log that is behind is refused',
    variants: ['raft'],
    scenario: {
      processes: [1, 2, 3, 4],
      logs: { 4: [1] },
      timeouts: { election: { 1: [7], 2: [7], 3: [12], 4: [13] } },
    },
    lines: `
      P1 timeout                | stand        | request-vote(2)→2, request-vote(2)→3, request-vote(2)→4, names nobody | candidate, timer at 14
      P2 timeout                | stand        | request-vote(2)→1, request-vote(2)→3, request-vote(2)→4, names nobody | candidate, timer at 14
      P3 request-vote(2) from 1 | grant        | vote(2)→1, names nobody                                               | follower, timer at 19
      P1 vote(2) from 3         | vote         | nothing                                                               | candidate
      P4 request-vote(2) from 1 | refuse-log   | refuse(2)→1, names nobody                                             | follower
      crash 3
      recover 3
      P3 recover                | recover      | nothing                                                               | follower, timer at 19
      P2 request-vote(2) from 1 | refuse-voted | ! request-vote(2)→3, request-vote(1)→3, refuse(9)→1                   | candidate
      P3 request-vote(2) from 2 | refuse-voted | refuse(2)→2                                                           | follower
      P3 request-vote(1) from 2 | refuse-old   | refuse(2)→2                                                           | follower
      P1 request-vote(2) from 2 | refuse-voted | refuse(2)→2                                                           | candidate
      P1 refuse(9) from 2       | step-down    | names nobody                                                          | follower`,
    outcome: 'unfinished',
  },
  {
    title: 'only a second vote in one term makes two leaders',
    variants: ['raft'],
    scenario: { ...THREE, timeouts: { election: { 1: [7], 2: [7], 3: [12] } } },
    lines: `
      P1 timeout                | stand           | request-vote(1)→2, request-vote(1)→3, names nobody | candidate, timer at 14
      P2 timeout                | stand           | request-vote(1)→1, request-vote(1)→3, names nobody | candidate, timer at 14
      P3 request-vote(1) from 1 | grant           | vote(1)→1, names nobody                            | follower, timer at 19
      P3 request-vote(1) from 2 | refuse-voted    | ! vote(1)→2                                        | follower
      P1 vote(1) from 3         | majority        | heartbeat(1)→2, heartbeat(1)→3, names 1            | leader, timer at 10
      P2 vote(1) from 3         | majority        | heartbeat(1)→1, heartbeat(1)→3, names 2            | leader, timer at 10
      P2 request-vote(1) from 1 | refuse-voted    | refuse(1)→1                                        | leader
      P2 heartbeat(1) from 1    | heartbeat-rival | nothing                                            | leader
      crash 2
      crash 3
      P1 request-vote(1) from 2 | refuse-voted    | refuse(1)→2                                        | leader
      P1 heartbeat(1) from 2    | heartbeat-rival | nothing                                            | leader
      P1 refuse(1) from 2       | ignore          | nothing                                            | leader`,
    outcome: 'split',
  },
];
