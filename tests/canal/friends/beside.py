"""Runs a command beside a relay and a friend, whom a file describes: FILE COMMAND..."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from canal.friends.rig import CODE, DistantWindow, RelayProgram

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        relay = RelayProgram(Path(folder, "relay"), tls=True)
        orders = {"name": "Gran", "code": CODE, "host": True, "relays": [relay.address]}
        friend = DistantWindow(Path(folder, "gran"), side="white", **orders)
        about = {"code": CODE, "relay": relay.tls_address, "authority": relay.authority.decode()}
        Path(sys.argv[1]).write_text(json.dumps(about))
        try:
            sys.exit(subprocess.run(sys.argv[2:]).returncode)
        finally:
            friend.kill()
            relay.kill()
