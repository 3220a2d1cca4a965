"""Swift is generated and read, since no compiler for it can be installed beside the other tools."""

import re
from collections import Counter

BUILT_IN = {"String", "Int", "Double", "Bool", "JSONValue"}


def test_each_type_is_declared_once_with_all_its_fields_in_types_that_exist(generate, document):
    sources = {file.stem: file.read_text("utf-8") for file in generate("swift6").rglob("*.swift")}
    declaration = r"^(?:\w+ )*(?:struct|enum|class|protocol) (\w+)"
    declared = Counter(re.findall(declaration, "\n".join(sources.values()), re.M))
    schemas = document["components"]["schemas"]
    models = {name: schema for name, schema in schemas.items() if "items" not in schema}
    assert {name for name in models if declared[name] != 1} == set()

    for name, schema in models.items():
        fields = dict(re.findall(r"^    public var _?(\w+): (\S+)", sources[name], re.M))
        assert list(fields) == list(schema.get("properties", ())), name
        for field, kind in fields.items():
            assert kind.strip("[]?") in BUILT_IN | models.keys(), (name, field)
            assert kind.endswith("?") == (field not in schema["required"]), (name, field)

    assert "var faces: [JSONValue?]" in sources["NewRoll"]
    assert "var events: [JSONValue]" in sources["ActionResult"]
    methods = re.findall(r"open class func (\w+)\(", sources["DefaultAPI"])
    operations = [each for path in document["paths"].values() for each in path.values()]
    assert {each["operationId"] for each in operations} <= set(methods)
