"""Sets pracmln up in build/pracmln, from its source release on PyPI: `make pracmln`.

Its own installer fails on Python 3.11 and later, and its `__init__` imports a Tk interface. So
this unpacks the Python 3 package, empties that file, and installs what the rest imports.
"""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

HOME = Path(__file__).parent.parent / "build" / "pracmln"
_RELEASE = "pracmln-1.2.4"
_SHA256 = "1dace16575bc29ee57450d91ccda913b3a7706e8d7bbb45e5789025806c873de"
_NEEDS = ["appdirs", "dnutils", "mpmath", "psutil", "pyparsing<3.3", "tabulate"]


def is_set_up() -> bool:
    return (HOME / "pracmln").is_dir()


def main() -> None:
    if is_set_up():
        return
    HOME.parent.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=HOME.parent) as scratch:
        tools, target = Path(scratch, "tools"), Path(scratch, "target")
        # `pip download` would run the release's installer; unearth only fetches the file.
        _install(tools, "unearth")
        download = ["--no-binary", _RELEASE.replace("-", "=="), "--download", scratch]
        command = [sys.executable, "-m", "unearth", *download]
        subprocess.run(command, cwd=tools, check=True, stdout=subprocess.DEVNULL)
        _install(target, *_NEEDS)
        _unpack(Path(scratch, f"{_RELEASE}.tar.gz"), target)
        shutil.rmtree(HOME, ignore_errors=True)
        target.rename(HOME)
    print(f"{_RELEASE} is in {HOME}", file=sys.stderr)


def _install(target: Path, *packages: str) -> None:
    options = ["--quiet", "--no-warn-conflicts", "--target", str(target)]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, *packages], check=True)


def _unpack(archive: Path, target: Path) -> None:
    if hashlib.sha256(archive.read_bytes()).hexdigest() != _SHA256:
        sys.exit(f"{archive.name} is not the release that was published; nothing was set up")
    source = Path(_RELEASE, "python3")
    with tarfile.open(archive) as files:
        for member in files:
            name = Path(member.name)
            wanted = name.is_relative_to(source / "pracmln") and name.suffix == ".py"
            if wanted and (file := files.extractfile(member)):
                path = target / name.relative_to(source)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.read())
    (target / "pracmln" / "__init__.py").write_text("")


if __name__ == "__main__":
    main()
