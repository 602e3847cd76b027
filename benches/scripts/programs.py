"""The workspace's own programs, built for release."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Programs:
    target: Path

    @classmethod
    def build(cls) -> "Programs":
        subprocess.run(["cargo", "build", "--release", "--workspace"], cwd=ROOT, check=True)
        metadata = ["cargo", "metadata", "--no-deps", "--format-version=1"]
        return cls(
            Path(json.loads(subprocess.check_output(metadata, cwd=ROOT))["target_directory"])
        )

    def command(self, program: str, *arguments: object) -> list[str]:
        return [str(part) for part in (self.target / "release" / program, *arguments)]
