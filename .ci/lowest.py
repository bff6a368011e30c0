"""Print pip constraints that pin each dependency in pyproject.toml to the lowest version that it allows."""

import re
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = [names for extra, names in project["optional-dependencies"].items() if extra != "lint"]
for requirements in (project["dependencies"], *extras):
    for requirement in requirements:
        if found := re.match(r"([\w.-]+).*?>=\s*([\w.]+)", requirement):
            print(f"{found[1]}=={found[2]}")
        elif not requirement.startswith(project["name"]):
            sys.exit(f"pyproject.toml: {requirement} has no lower bound")
