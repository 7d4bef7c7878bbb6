"""Python runs this as it starts, in a hurried server and in each of its kernels."""

import json
import os

from shutbox_edu.hosts.server import limits

for name, value in json.loads(os.environ["HURRIED_LIMITS"]).items():
    assert hasattr(limits, name), name
    setattr(limits, name, value)
