"""Downloads one file of a model. It is a script in a child process, which cancelling ends.

    python hub_child.py NAME FILE REVISION

It prints the file's path in the Hub's own cache, or "absent" if the Hub has no such file.
"""

from __future__ import annotations

import sys

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError, LocalEntryNotFoundError

if __name__ == "__main__":
    try:
        # The weights are pinned to the revision that their configuration came from.
        print(hf_hub_download(sys.argv[1], sys.argv[2], revision=sys.argv[3]))  # nosec B615
    except LocalEntryNotFoundError:  # no connection, or a refusal that the Hub's client hides
        raise
    except EntryNotFoundError:
        print("absent")
    except HfHubHTTPError as error:
        # The Hub answers 401 for a name that it lacks. The rest is a proxy's, or a passing fault.
        if error.response.status_code not in (401, 404):
            raise
        print("absent")
