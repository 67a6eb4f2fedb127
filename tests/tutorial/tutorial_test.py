"""Follows docs/tutorial.md from top to bottom, and holds each command to the output that the page shows."""
import re
import shlex
import subprocess
import unittest
from collections.abc import Iterator

from folder import INKEY, PROMPT, ROOT, FolderTest, split_session

PAGE = ROOT / "docs/tutorial.md"


def steps() -> Iterator[tuple[str, str]]:
    """Each block of the page with its kind. A debugger's session may go on over several blocks, which are joined."""
    blocks: list[tuple[str, str]] = []
    for kind, text in re.findall(r"^```(\w+)\n(.*?)^```", PAGE.read_text(), re.DOTALL | re.MULTILINE):
        blocks.append((kind, blocks.pop()[1] + text if text.startswith(PROMPT) else text))
    for kind, text in blocks:
        yield from ((kind, part) for part in re.split(r"^\$ ", text, flags=re.MULTILINE) if part)


class Tutorial(FolderTest):
    def enter(self, lines: str) -> None:
        """As at the prompt: a line replaces the one of its number, and a bare number deletes it."""
        old = self.read("catch.bas") if "catch.bas" in self.names() else ""
        numbered = {int(line.split()[0]): line for line in (old + lines).splitlines()}
        self.write("catch.bas", "".join(f"{line}\n" for _, line in sorted(numbered.items()) if " " in line))

    def converse(self, session: str) -> None:
        command, typed, shown = split_session(session)
        pattern = ".*?".join(re.escape(part) for part in shown.split("...\n"))
        output = self.inkey(*command[1:], piped=typed, status=1 if "1 bug" in shown else 0)
        output = re.sub(r"^\d+ s: .*\n", "", output, flags=re.MULTILINE)  # A slow machine shows explore's progress.
        self.assertRegex(output, re.compile(rf"\A{pattern}\Z", re.DOTALL))

    def try_out(self, command: str) -> None:
        """For what a person would watch, or what needs the browser's part."""
        done = subprocess.run([INKEY, *shlex.split(command)[1:]], cwd=self.folder, input="", capture_output=True,
                              text=True, env={"DISPLAY": ""}, timeout=60)
        self.assertTrue(done.returncode == 0 or (".html" in command and "./setup web" in done.stderr), done.stderr)

    def test_the_page_is_true(self) -> None:
        for kind, text in steps():
            if kind == "play":
                self.write("catch.play", text)
            else:
                {"basic": self.enter, "console": self.converse, "sh": self.try_out}[kind](text)
        self.assertIn("You caught 1", self.inkey("catch.tap", "--headless", "--seed", "4"))

        self.write("catch.bas", self.read("catch.bas").replace("x>=b", "x>b"))
        self.assertIn("score = 1", self.inkey("test", "catch.play", status=1))


if __name__ == "__main__":
    unittest.main()
