"""Uses the API through `leadline`, a package that openapi-python-client has made from openapi.json."""

import importlib
import json
import os
import pkgutil
import sys
from io import BytesIO

import leadline.api
from leadline import AuthenticatedClient, models
from leadline.types import File

client = AuthenticatedClient(base_url=sys.argv[1], token=os.environ["TOKEN"], timeout=30)
ids = dict(json.loads(sys.argv[2]))
modules = {
    module.name.rpartition(".")[2]: importlib.import_module(module.name)
    for module in pkgutil.walk_packages(leadline.api.__path__, "leadline.api.")
    if not module.ispkg
}


def call(operation, status, *path, **options):
    reply = modules[operation].sync_detailed(*path, client=client, **options)
    assert reply.status_code == status, f"{operation}: {reply.status_code} {reply.content}"
    return reply


created = call("create_lead", 201, body=models.LeadInput(name="ນ້ອຍ", tags=["generated"]))
lead, etag = created.parsed, created.headers["etag"]
assert call("get_lead", 200, lead.id).parsed.name == "ນ້ອຍ"
call("update_lead", 200, lead.id, body=models.LeadInput(name="Noy"), if_match=etag)
stale = call("update_lead", 412, lead.id, body=models.LeadInput(name="Late"), if_match=etag).parsed
assert stale.errors[0].code == models.Code.CHANGED_MEANWHILE

for _ in range(2):
    call("add_note", 201, lead.id, body=models.NoteInput(text="Once"), idempotency_key="a note")
assert [note.text for note in call("list_notes", 200, lead.id).parsed.items] == ["Once"]

problem = call("create_lead", 422, body=models.LeadInput(name="")).parsed
assert [(error.code, error.pointer) for error in problem.errors] == [(models.Code.REQUIRED, "/name")]

first = call("list_leads", 200, limit=1).parsed
second = call("list_leads", 200, limit=1, cursor=first.next_cursor).parsed
assert first.items[0].id != second.items[0].id

buyers = File(payload=BytesIO(b"ISDN\n8562090000009"))
call("upload_cohort", 202, ids["campaigns"], body=buyers, business_date="2026-08-04")

with open("openapi.json", encoding="utf-8") as file:
    paths = json.load(file)["paths"]
read = 0
for route, operations in paths.items():
    for method, operation in operations.items():
        name = operation["operationId"]
        assert name in modules, f"{name} was not generated"
        needed = [
            parameter["name"] for parameter in operation.get("parameters", []) if parameter.get("required")
        ]
        known = ids.get(route.split("/")[3])
        # No scan has run, since there is no source of sales.
        if method == "get" and name != "read_scan" and (not needed or needed == ["id"] and known):
            assert call(name, 200, *[known for _ in needed]).parsed is not None, f"{name} was not understood"
            read += 1
print(f"The client has {len(modules)} operations, and read the replies of {read}.")
