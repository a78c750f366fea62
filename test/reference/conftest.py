import pytest

from pento_nlu.domain import load_domain

FILES = {
    "en": """
language: en
properties:
  color: [red, green, blue]
  type: {mug: [cup], lamp: [light], door: , tray: , juice: , towel: , fridge: }
actions:
  get: {like: get, slots: {argument: object}}
""",
    "de": """
language: de
properties:
  type: {lamp: [Lampe], toolbox: [Werkzeugkasten]}
actions:
  get: {like: get, slots: {argument: object}}
""",
}


@pytest.fixture(scope="session")
def domains(tmp_path_factory):
    folder = tmp_path_factory.mktemp("domains")
    for code, text in FILES.items():
        (folder / f"{code}.yaml").write_text(text, "utf-8")
    return {code: load_domain(str(folder / f"{code}.yaml")) for code in FILES}
