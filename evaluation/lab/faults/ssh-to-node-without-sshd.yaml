about: The node runs no SSH server.
rig: api
entry: ssh-port-closed
says: I cannot get to the node that I want to install on.
pastes: ssh deploy@192.0.2.11 true
shows: refused
