import type { ProgramTask } from '../../shared/model/program-task';
import { isRing } from '../../shared/model/topology';
import { classNameOf, kindsOf } from '../../shared/programs/starter';

const AMONG_ALL = {
  fields: 'int id;\n    /** All ids, ascending, your own included. */\n    int[] processes;',
  init: '\n                    process.processes = Arrays.stream(words).skip(2).mapToInt(Integer::parseInt).toArray();',
  message: 'int sender, String kind',
  read: 'Integer.parseInt(words[1]), words[2]',
  send: 'void send(int to, String kind) { out.println("send " + to + " " + kind); }',
};

const ON_A_RING = {
  fields: 'int id;',
  init: '',
  message: 'String kind, int messageId',
  read: 'words[2], Integer.parseInt(words[3])',
  send: 'void sendNext(String kind, int messageId) { out.println("send next " + kind + " " + messageId); }',
};

/** It does the reading and writing, and its handlers are empty. Java 8 compiles it. */
export function javaStarter(task: ProgramTask): string {
  const name = classNameOf(task);
  const own = isRing(task.algorithm.topology) ? ON_A_RING : AMONG_ALL;
  return `import java.io.*;
import java.util.*;

/** One process. Each run, and each recovery, gets a new object: keep nothing in static fields. */
public class ${name} {
    ${own.fields}

    /** The leader has gone silent. */
    void onStart() {
    }

    /** The kind is one of ${kindsOf(task)}. Compare it with equals. */
    void onMessage(${own.message}) {
    }

    /** A timer that you set has rung. */
    void onTimeout(String name) {
    }

    /** This process has come back from a crash, and names nobody. */
    void onRecover() {
        onStart();
    }

    // What a handler can do. A timer's name is one word, and it runs for 1 to 100 ticks.

    ${own.send}
    void setTimer(String name, int ticks) { out.println("timer " + name + " " + ticks); }
    void cancelTimer(String name) { out.println("cancel " + name); }
    void nameLeader(int leader) { out.println("leader " + leader); }
    void nameNobody() { out.println("leader none"); }

    // The reading and writing, which you need not change.

    static final PrintWriter out = new PrintWriter(System.out);

    public static void main(String[] arguments) throws IOException {
        // What you print is shown beside its step, and is not taken for an action.
        System.setOut(System.err);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        ${name} process = null;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] words = line.split(" ");
            switch (words[0]) {
                case "init":
                    process = new ${name}();
                    process.id = Integer.parseInt(words[1]);${own.init}
                    break;
                case "start": process.onStart(); break;
                case "recover": process.onRecover(); break;
                case "timeout": process.onTimeout(words[1]); break;
                case "message": process.onMessage(${own.read}); break;
            }
            out.println("done");
            out.flush();
        }
    }
}
`;
}
