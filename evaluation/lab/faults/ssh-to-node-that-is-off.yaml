about: Nothing has the node's address.
rig: api
entry: ssh-host-unreachable
says: 连不上要装的节点
pastes: ssh deploy@192.0.2.31 true
shows: No route to host
blanks: {NODE_IP: 192.0.2.31}
