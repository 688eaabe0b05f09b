"""Calls to `spectravox.api` for both GDALs. As a script: api_jobs.py JOBS.json OUTCOMES.json"""

import json
import os
import resource
import signal
import sys
from pathlib import Path

from osgeo import gdal, ogr, osr

from spectravox import api


def outcome(function, keywords, room=None):
    """Its numbers, or its refusal. `room` is the bytes that fit in a file."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    if room is not None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        if function == "save_model":
            keywords = {**keywords, "model": api.load_model(keywords["model"])}
        result = getattr(api, function)(**keywords)
    except api.UserError as refusal:
        return {"refusal": str(refusal)}
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    fields = vars(result).items() if hasattr(result, "files") else ()
    return {name: value for name, value in fields if isinstance(value, (int, float))}


def left_behind(folder):
    """What a call has changed in this process, which starts with exceptions off."""
    targets = (os.path.realpath(link) for link in Path("/proc/self/fd").iterdir())
    modes = [module.__name__ for module in (gdal, ogr, osr) if module.GetUseExceptions()]
    return modes + [path for path in targets if path.startswith(str(folder))]


if __name__ == "__main__":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    jobs, answers = map(Path, sys.argv[1:])
    found = {
        name: (outcome(*job), left_behind(jobs.parent))
        for name, job in json.loads(jobs.read_text()).items()
    }
    answers.write_text(json.dumps(found))
