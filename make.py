"""Sets up this repository in a virtual environment, then builds the books or runs the tests.

python3 make.py build [options of `rulebook build`]
python3 make.py test [options of pytest]
python3 make.py run TOOL [arguments]
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / f".venv-{sys.version_info.major}.{sys.version_info.minor}"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")


def run(*command: str | Path) -> None:
    if code := subprocess.run(command, cwd=ROOT, check=False).returncode:
        sys.exit(code)


def install(extras: str = "") -> None:
    """Installs the project, unless that has been done since pyproject.toml last changed."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if not stamp.is_file() or stamp.read_bytes() != wanted:
        print(f"Installing into {ENVIRONMENT.name}", file=sys.stderr)
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        run(TOOLS / "python", "-m", "pip", "install", "--quiet", "--editable", f".{extras}")
        stamp.write_bytes(wanted)


def install_chromium() -> None:
    if os.environ.get("CHROMIUM") or shutil.which("chromium"):
        return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")
    else:
        run(TOOLS / "playwright", "install", "chromium")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("rulebook needs Python 3.11 or later.")
    task, rest = arguments[:1], arguments[1:]
    if task == ["build"]:
        install()
        run(TOOLS / "rulebook", "build", *rest)
    elif task == ["test"]:
        install("[test]")
        install_chromium()
        run(TOOLS / "pytest", *(rest or ["--numprocesses=2", "--dist=loadfile"]))
    elif task == ["run"] and rest:
        install("[test]")
        run(TOOLS / rest[0], *rest[1:])
    else:
        print(__doc__, file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main(sys.argv[1:])
