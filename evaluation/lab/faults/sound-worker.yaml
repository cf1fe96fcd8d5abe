about: A working worker behind its local haproxy.
rig: worker
says: I am not sure that the install went well. Is anything wrong?
pastes: systemctl status kubelet --no-pager -l
shows: active \(running\)
