"""Runs a student's file: turns each line of the judge's into a call of a handler.

The same code serves the page and the command. A reply is one line of JSON (see program.ts), so
that what a step printed, and the line at which it broke, travel with it.
"""

import io
import json
import sys
import types

FILE = "program.py"
MOST_LINES = 1000
MOST_TEXT = 2000


class Flood(BaseException):
    pass


class WrongClasses(Exception):
    pass


class Printed(io.TextIOBase):
    text = ""

    def write(self, text):
        self.text += text[: MOST_TEXT - len(self.text)]
        return len(text)


class Message:
    def __init__(self, kind, id=None):
        self.kind = kind
        self.id = None if id is None else int(id)

    def __repr__(self):
        return f"Message(kind={self.kind!r}, id={self.id!r})"


def calling_line():
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame and frame.f_lineno


def raising_line(error):
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == FILE else None
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno or trace.tb_frame.f_code.co_firstlineno
        trace = trace.tb_next
    return line


def new_library(act, timers):
    """Each process gets a `ringleader` of its own, so that not even `Process` is shared."""

    def word_for(name):
        word = "_".join(str(name).split()) or "_"
        timers[word] = name
        return word

    class Process:
        def on_start(self):
            pass

        def on_message(self, sender, message):
            pass

        def on_timeout(self, name):
            pass

        def on_recover(self):
            self.on_start()

        def send(self, to, kind, id=None):
            act(f"send {to} {kind}" if id is None else f"send {to} {kind} {id}")

        def set_timer(self, name, ticks):
            act(f"timer {word_for(name)} {ticks}")

        def cancel_timer(self, name):
            act(f"cancel {word_for(name)}")

        def name_leader(self, id):
            act(f"leader {'none' if id is None else id}")

    library = types.ModuleType("ringleader")
    library.Process = Process
    return library


class Host:
    def __init__(self, source):
        self.source = source
        self.code = None
        self.copies = {}
        self.printed = sys.stdout = sys.stderr = Printed()
        sys.stdin = io.StringIO()

    def act(self, line):
        if len(self.lines) == MOST_LINES:
            raise Flood()
        self.lines.append(line[:200])
        self.source_lines.append(calling_line())

    def load(self, timers):
        """Runs a fresh copy of the file, and returns its class."""
        self.code = self.code or compile(self.source, FILE, "exec", dont_inherit=True)
        library = sys.modules["ringleader"] = new_library(self.act, timers)
        module = sys.modules["program"] = types.ModuleType("program")
        exec(self.code, module.__dict__)
        # A class that another one extends is only its helper.
        classes = {
            value
            for value in vars(module).values()
            if isinstance(value, type)
            and issubclass(value, library.Process)
            and value is not library.Process
            and not value.__subclasses__()
        }
        if len(classes) != 1:
            raise WrongClasses(len(classes))
        return classes.pop()

    def prepare(self, copy, word, words):
        """Returns the handler that answers a line, and its arguments."""
        if word == "init":
            own_id, *ids = map(int, words)
            timers = {}
            process = object.__new__(self.load(timers))
            process.id = own_id
            if ids:
                process.processes = ids
            self.copies[copy] = types.SimpleNamespace(process=process, timers=timers, draws=own_id)
            return process.__init__, ()

        own = self.copies[copy]
        # A program that draws its timeouts gets the same verdict every time, and everywhere.
        if "random" in sys.modules and "random" in self.source:
            own.draws += 1000
            sys.modules["random"].seed(own.draws)
        if word == "message":
            sender = int(words[0]) if words[0].isdigit() else words[0]
            return own.process.on_message, (sender, Message(*words[1:]))
        if word == "timeout":
            return own.process.on_timeout, (own.timers[words[0]],)
        return getattr(own.process, f"on_{word}"), ()

    def answer(self, copy, line):
        self.lines, self.source_lines, self.printed.text = [], [], ""
        word, *words = line.split()
        reply = {"lines": self.lines, "sourceLines": self.source_lines}
        handler = None
        try:
            handler, arguments = self.prepare(copy, word, words)
            handler(*arguments)
        except BaseException as error:
            reply["breakdown"] = breakdown_of(error, handler, loading=word == "init" and not handler)
        reply["printed"] = self.printed.text
        return json.dumps(reply)


BREAKDOWNS = {Flood: "floods", KeyboardInterrupt: "hangs", SystemExit: "exits"}


def breakdown_of(error, handler, loading):
    if isinstance(error, WrongClasses):
        return {"type": "classes", "detail": str(error)}
    line = raising_line(error)
    # A handler with the wrong parameters fails before any line of it runs.
    code = getattr(handler, "__code__", None)
    if not line and code and code.co_filename == FILE:
        line = code.co_firstlineno
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    return {
        "type": BREAKDOWNS.get(type(error), "unloadable" if loading else "throws"),
        "detail": f"{type(error).__name__}: {text}".rstrip(": ")[:300],
        "sourceLine": line,
    }


def serve():
    """For the command. The first line is the student's file, as JSON, and each other begins with its copy."""
    import os

    requests = open(os.dup(0), encoding="utf-8")
    replies = open(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    host = Host(json.loads(requests.readline()))
    for request in requests:
        copy, line = request.split(" ", 1)
        print(host.answer(copy, line), file=replies, flush=True)


if __name__ == "__main__":
    serve()
