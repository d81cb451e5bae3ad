"""A stand-in for the Hub's dataset API. It checks the token, and takes Parquet through LFS alone."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, unquote, urlsplit

import yaml

TOKEN, READ_TOKEN = "hf_may_write", "hf_may_read"


@dataclass
class Repository:
    private: bool = False
    commits: dict = field(default_factory=dict)  # the files at each
    refs: dict = field(default_factory=dict)

    def commit(self, files):
        sha = hashlib.sha1(str(len(self.commits)).encode()).hexdigest()
        self.commits[sha], self.refs["main"] = files, sha
        return sha

    @property
    def files(self):
        return self.commits[self.refs["main"]]


class RefusalError(Exception):
    pass


class Hub:
    def __init__(self):
        self.repositories, self.lfs, self.requests = {}, {}, []
        self.cut_at = None  # a pattern of paths
        self.url = ""

    def create(self, name, private=False, files=None):
        self.repositories[name] = Repository(private)
        self.repositories[name].commit({".gitattributes": b"*.parquet filter=lfs\n"} | (files or {}))
        return self.repositories[name]

    def answer(self, method, path, body, token):
        if path.startswith("/lfs/"):
            assert hashlib.sha256(body).hexdigest() == path[5:]
            self.lfs[path[5:]] = body
            return {}
        if path == "/api/validate-yaml":
            assert yaml.safe_load(json.loads(body)["content"].split("---\n")[1])["configs"]
            return {}
        if method == "POST" and "/paths-info/" not in path and token != TOKEN:
            raise RefusalError(403 if token == READ_TOKEN else 401, "")
        if path == "/api/repos/create":
            asked = json.loads(body)
            name = f"{asked['organization']}/{asked['name']}"
            if name not in self.repositories:
                self.create(name, asked.get("visibility") == "private")
                return {"url": f"{self.url}/datasets/{name}"}
            return 409, {"url": f"{self.url}/datasets/{name}"}, {}
        found = re.fullmatch(r"(?:/api)?/datasets/([^/]+/[^/]+?)(?:\.git)?(?:/([\w-]+)(?:/([^/]+)(?:/(.*))?)?)?", path)
        repository = found and self.repositories.get(found[1])
        if not repository or (repository.private and token not in (TOKEN, READ_TOKEN)):
            raise RefusalError(404, "RepoNotFound")
        name, action, revision, rest = found[1], found[2], unquote(found[3] or "main"), unquote(found[4] or "")
        if action == "info":
            return {"objects": [self._lfs_action(asked) for asked in json.loads(body)["objects"]]}
        sha = repository.refs.get(revision, revision)
        if sha not in repository.commits:
            raise RefusalError(404, "RevisionNotFound")
        return self._at_revision(name, action, sha, rest, body)

    def _lfs_action(self, asked):
        upload = {"actions": {"upload": {"href": f"{self.url}/lfs/{asked['oid']}"}}}
        return asked | ({} if asked["oid"] in self.lfs else upload)

    def _at_revision(self, name, action, sha, rest, body):
        repository = self.repositories[name]
        files = repository.commits[sha]
        entries = {
            p: {"type": "file", "path": p, "size": len(c), "oid": hashlib.sha1(c).hexdigest()} for p, c in files.items()
        }
        folders = {p.rsplit("/", up)[0] for p in files for up in range(1, p.count("/") + 1)}
        entries |= {folder: {"type": "directory", "path": folder, "oid": sha} for folder in folders}
        match action:
            case None | "revision":
                return {
                    "id": name,
                    "sha": sha,
                    "private": repository.private,
                    "siblings": [{"rfilename": p} for p in files],
                }
            case "refs":
                tags = [{"name": t, "ref": f"refs/tags/{t}", "targetCommit": s} for t, s in repository.refs.items()]
                return {"branches": tags[:1], "converts": [], "tags": tags[1:]}
            case "tag":
                assert repository.refs.setdefault(json.loads(body)["tag"], sha) == sha
                return {}
            case "tree":
                return [entry for path, entry in entries.items() if path.rpartition("/")[0] == rest]
            case "paths-info":
                return [entries[path] for path in parse_qs(body.decode())["paths"] if path in entries]
            case "preupload":
                paths = [file["path"] for file in json.loads(body)["files"]]
                modes = ["lfs" if path.endswith(".parquet") else "regular" for path in paths]
                return {
                    "files": [
                        {"path": p, "uploadMode": m, "shouldIgnore": False} for p, m in zip(paths, modes, strict=True)
                    ]
                }
            case "commit":
                new = repository.commit(self._changed(dict(files), sha, body))
                return {"commitOid": new, "commitUrl": f"{self.url}/datasets/{name}/commit/{new}"}
            case "resolve" if rest in files:
                return 200, files[rest], {"X-Repo-Commit": sha, "ETag": f'"{entries[rest]["oid"]}"'}
        raise RefusalError(404, "EntryNotFound")

    def _changed(self, files, sha, body):
        for line in map(json.loads, body.splitlines()):
            value = line["value"]
            match line["key"]:
                case "header":
                    assert value["parentCommit"] == sha
                case "file":
                    assert not value["path"].endswith(".parquet")
                    files[value["path"]] = base64.b64decode(value["content"])
                case "lfsFile":
                    files[value["path"]] = self.lfs[value["oid"]]
                case "deletedFile":
                    del files[value["path"]]
        return files

    def handler(hub):
        class Handler(BaseHTTPRequestHandler):
            def respond(self):
                path, body = urlsplit(self.path).path, self.rfile.read(int(self.headers.get("Content-Length", 0)))
                hub.requests.append(path)
                if hub.cut_at and re.search(hub.cut_at, path):
                    return
                try:
                    answer = hub.answer(self.command, path, body, self.headers.get("Authorization", "")[7:])
                except RefusalError as refusal:
                    answer = refusal.args[0], {"error": "refused"}, {"X-Error-Code": refusal.args[1]}
                status, content, headers = answer if isinstance(answer, tuple) else (200, answer, {})
                content = content if isinstance(content, bytes) else json.dumps(content).encode()
                self.send_response(status)
                for header in (headers | {"Content-Length": len(content)}).items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(b"" if self.command == "HEAD" else content)

            do_GET = do_HEAD = do_POST = do_PUT = respond

            def log_message(self, *_):
                pass

        return Handler
