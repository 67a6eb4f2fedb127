"""A scratch folder in which to run the inkey that $INKEY names."""
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

INKEY = Path(os.environ["INKEY"]).resolve()
ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
PROMPT = "(inkey) "


def script(program: str, *lines: str) -> str:
    return "\n".join(["inkey script 1", f"program {program}", *lines, ""])


def split_session(session: str) -> tuple[list[str], str, str]:
    """Of a session in the manual: the words of its first line, what is typed at the debugger, and what is shown."""
    command, *lines = session.splitlines(keepends=True)
    typed = "".join(line.removeprefix(PROMPT) for line in lines if line.startswith(PROMPT))
    return shlex.split(command), typed, "".join(line for line in lines if not line.startswith(PROMPT))


class FolderTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def put(self, name: str, data: bytes) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(data)

    def get(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def write(self, name: str, text: str) -> None:
        self.put(name, text.encode())

    def read(self, name: str) -> str:
        return (self.folder / name).read_text()

    def names(self) -> list[str]:
        return sorted(path.name for path in self.folder.iterdir())

    def inkey(self, *arguments: str, status: int = 0, piped: str = "") -> str:
        done = subprocess.run([INKEY, *arguments], cwd=self.folder, input=piped, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8", timeout=240)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def start_display(self) -> tuple[subprocess.Popen[str], dict[str, str]]:
        """An X server of the test's own, and the environment that leads to it."""
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp",
                                   "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout
        return server, os.environ | {"DISPLAY": ":" + server.stdout.readline().strip(), "ALSOFT_DRIVERS": "null"}
