"""Make sure that Manim can be built here. Installs what is missing on Debian; elsewhere, says how.

The Makefile runs this before there is a virtual environment, and perhaps with an old Python.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

INSTALLERS = {
    "dnf": "sudo dnf install gcc pkgconf python3-devel cairo-devel pango-devel",
    "pacman": "sudo pacman -S gcc pkgconf cairo pango",
    "zypper": "sudo zypper install gcc pkg-config python3-devel cairo-devel pango-devel",
    "apk": "sudo apk add build-base pkgconf python3-dev cairo-dev pango-dev",
}


def has_library(name):
    program = shutil.which("pkg-config")
    return bool(program) and subprocess.run([program, "--exists", name]).returncode == 0


def missing_packages():
    """By their Debian names."""
    python = "python{}.{}".format(*sys.version_info)
    present = {
        "gcc": shutil.which("cc") or shutil.which("gcc"),
        "pkg-config": shutil.which("pkg-config"),
        "libcairo2-dev": has_library("cairo"),
        # On macOS, Manim's Pango comes ready built.
        "libpango1.0-dev": sys.platform == "darwin" or has_library("pangocairo"),
        python + "-dev": Path(sysconfig.get_path("include"), "Python.h").exists(),
        python + "-venv": find_spec("ensurepip"),
    }
    return [package for package, found in present.items() if not found]


def install_with_apt(packages):
    command = "apt-get update; apt-get install -y --no-install-recommends " + " ".join(packages)
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    print("Installing what Manim is built with: " + command, flush=True)
    if not all(map(shutil.which, as_root)) or subprocess.call([*as_root, "sh", "-c", command]):
        stop("sudo sh -c '" + command + "'")


def stop(command):
    sys.exit("Manim needs Cairo and Pango. Run this, then run make again:\n\n    " + command + "\n")


def main():
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.13 lesson")
    packages = [] if sys.platform == "win32" else missing_packages()
    if not packages:
        return
    if sys.platform == "darwin":
        stop("brew install cairo pkg-config")
    if shutil.which("apt-get"):
        install_with_apt(packages)
        return
    known = [command for program, command in INSTALLERS.items() if shutil.which(program)]
    stop(known[0] if known else "install your system's equivalents of " + " ".join(packages))


if __name__ == "__main__":
    main()
