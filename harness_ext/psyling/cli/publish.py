"""`psyling publish`"""

from pathlib import Path

from psyling.display.tables import print_table
from psyling_data.errors import PsylingError
from psyling_data.hub.publish import plan_upload, publish


def publish_folder(
    folder: Path, repository: str, dry_run: bool, private: bool, restricted: bool, tag: str | None
) -> None:
    if restricted and not private:
        raise PsylingError("--restricted uploads data that may not be republished, so it needs --private")
    upload = plan_upload(folder, repository, restricted)
    if upload.left_out:
        print_table(["left out", "why"], upload.left_out.items())
    if dry_run:
        print_table(["would upload", "bytes"], ([path, len(content)] for path, content in upload.files.items()))
    else:
        print(*publish(upload, private, tag), sep="\n")
