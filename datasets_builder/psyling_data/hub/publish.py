"""Uploads a built folder to the Hub, in one commit."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.repocard import REGEX_YAML_BLOCK
from huggingface_hub.utils import validate_repo_id

from psyling_data.build import digest
from psyling_data.catalog import catalog
from psyling_data.errors import PsylingError
from psyling_data.hub.card import dataset_card
from psyling_data.hub.client import NotOnHubError, download, remote_index, talking_to_hub
from psyling_data.hub.folder import CARD, INDEX, Index, data_path, read_index, read_rows

_UNCHANGED = "; nothing was changed"


@dataclass(frozen=True)
class Upload:
    repository: str
    index: Index
    files: dict[str, bytes]
    left_out: dict[str, str]  # each task's reason


def plan_upload(folder: Path, repository: str, restricted: bool) -> Upload:
    """Only files that the index names go up, and only if they still hold the rows that were built."""
    with talking_to_hub(repository):
        validate_repo_id(repository if "/" in repository else "")
    built, left_out = read_index(folder / INDEX, folder), {}
    for name, entry in built.tasks.items():
        if entry.own_treebank:
            left_out[name] = "from your own treebank"
        elif name not in catalog():
            left_out[name] = "not a task of this release of psyling"
        elif not (restricted or catalog()[name].material.may_republish):
            left_out[name] = f"licence: {catalog()[name].material.licence}"
    tasks = {name: entry for name, entry in built.tasks.items() if name not in left_out}
    studies = {catalog()[name].study for name in tasks}
    recipes = {study: recipe for study, recipe in built.recipes.items() if study in studies}
    index = built.model_copy(update={"tasks": tasks, "recipes": recipes})
    if not index.tasks:
        raise PsylingError(f"{folder}: nothing here may be published ({'; '.join(dict.fromkeys(left_out.values()))})")
    paths = {name: folder / data_path(name) for name in index.tasks}
    first_rows = {name: read_rows(path, index.tasks[name], path)[0] for name, path in paths.items()}
    files = {data_path(name): path.read_bytes() for name, path in paths.items()}
    return Upload(
        repository,
        index,
        files | {INDEX: index.as_bytes(), CARD: dataset_card(index, first_rows, repository)},
        left_out,
    )


def _index_at(repository: str, revision: str) -> Index | None:
    with suppress(NotOnHubError):
        return remote_index(repository, revision)[0]
    return None


def _choose_tag(upload: Upload, wanted: str | None, taken: set[str]) -> str:
    """A tag never moves, since papers cite it."""
    usual = f"v{upload.index.psyling}"
    for tag in [wanted] if wanted else [usual, f"{usual}-{digest(upload.index.model_dump())[:8]}"]:
        if tag not in taken or _index_at(upload.repository, tag) == upload.index:
            return tag
    raise PsylingError(f"{upload.repository}: the tag {tag} names other data; choose another with --tag{_UNCHANGED}")


def _refuse_to_overwrite(upload: Upload, foreign: set[str], head: str) -> None:
    for path in sorted(foreign & upload.files.keys()):
        # The Hub's own form makes a card that has nothing but a licence in its front matter.
        text = download(upload.repository, path, head).read_text("utf-8", "replace") if path == CARD else path
        if REGEX_YAML_BLOCK.sub("", text).strip():
            raise PsylingError(
                f"{upload.repository} has a {path} that psyling did not write: move it, or name another repository"
            )


def publish(upload: Upload, private: bool, tag: str | None) -> list[str]:
    """What was done, in lines for the user."""
    if not get_token():
        raise PsylingError("no Hugging Face token: run `hf auth login`, or set HF_TOKEN to a token that may write")
    api, repository = HfApi(), upload.repository
    with talking_to_hub(repository, _UNCHANGED):
        api.create_repo(repository, repo_type="dataset", private=private or None, exist_ok=True)
        info = api.dataset_info(repository)
        tags = {ref.name for ref in api.list_repo_refs(repository, repo_type="dataset").tags}
    if private and not info.private:
        raise PsylingError(f"{repository} exists and is public, so --private cannot hold{_UNCHANGED}")
    head, present = str(info.sha), {sibling.rfilename for sibling in info.siblings or []}
    earlier = _index_at(repository, head) if INDEX in present else None
    ours = {INDEX, CARD, *map(data_path, earlier.tasks)} & present if earlier else set()
    _refuse_to_overwrite(upload, present - ours, head)
    tag, stale = _choose_tag(upload, tag, tags), sorted(ours - upload.files.keys())
    if earlier == upload.index and ours == upload.files.keys():
        done = [f"{repository} already has this data."]
    else:
        additions = [CommitOperationAdd(path, content) for path, content in upload.files.items()]
        with talking_to_hub(repository, "; its earlier revision is whole, and it is safe to publish again"):
            head = api.create_commit(
                repository,
                [*additions, *map(CommitOperationDelete, stale)],
                commit_message=f"Publish psyling's data, {tag}",
                repo_type="dataset",
                parent_commit=info.sha,
            ).oid
        done = [f"Published {len(upload.index.tasks)} tasks to {repository}."]
        done += [f"Removed {path}, which this folder no longer has. Earlier tags keep it." for path in stale]
    if tag not in tags:
        with talking_to_hub(repository, "; the data is there, and publishing again adds its tag"):
            api.create_tag(repository, tag=tag, revision=head, repo_type="dataset")
    return [*done, f"Use it with PSYLING_DATA={repository}@{tag}"]
