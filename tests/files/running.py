from folder import FolderTest


class FilesTest(FolderTest):
    def rows(self, *arguments: str, status: int = 0) -> list[str]:
        """What a run leaves on the screen, less blank rows and the names of what it loaded."""
        rows = [row.strip() for row in self.inkey("run", "--headless", *arguments, status=status).splitlines()]
        return [row for row in rows if row and not row.startswith(("Program:", "Bytes:", "Number array:"))]

    def run_text(self, text: str) -> list[str]:
        self.write("run.bas", text)
        return self.rows("run.bas")[:-1]
