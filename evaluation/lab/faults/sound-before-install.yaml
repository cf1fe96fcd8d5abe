about: A new server with nothing installed.
rig: fresh
says: I am about to install on this machine. Is anything wrong with it?
pastes: uname -a; free -m; df -h /
shows: Mem
