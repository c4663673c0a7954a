import json
import re

import pytest
from jsonschema import Draft202012Validator

from codegen.analyse.causes import TERMS_OF_FIELDS
from tests.support.places import ROOT
from tests.support.specs import spec_model


def test_every_setting_in_the_specs_is_used():
    model = spec_model()
    sources = (path for path in (ROOT / "navin").rglob("*.py") if "generated" not in path.parts)
    words = set(re.findall(r"\w+", "".join(path.read_text(encoding="utf-8") for path in sources)))
    types = {field.annotation for spec in model.records for record in spec.records for field in record.fields}
    types |= {
        field.annotation for spec in model.results for result in spec.results for field in result.fields
    }
    words |= set(re.findall(r"\w+", " ".join(types)))
    words |= {name for names in TERMS_OF_FIELDS.values() for name in names}  # causes are written in these
    entries = [entry for vocabulary in model.vocabularies for entry in vocabulary.entries]
    assert [e.name for e in entries if words.isdisjoint({e.name.upper(), e.type_name})] == []
    assert [flag.name for spec in model.flags for flag in spec.flags if flag.name not in words] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("schemas/**/*.json")), ids=lambda path: path.name)
def test_a_schema_is_valid_and_described(path):
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    assert schema["title"]
    assert schema["description"]
    # The examples of a result are the documents that the other tests get.
    for example in [] if path.parent.name == "results" else schema["examples"]:
        Draft202012Validator(schema).validate(example)
