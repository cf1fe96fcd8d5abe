about: An all-in-one node has 2 GB, and components that ask for KubeSphere's usual memory.
rig: control-plane
entry: low-memory
stand_in: KubeSphere's own pods
cause:
- qemu: balloon 2100
- master1: |
    soon 120 '[ $(free -m | awk "/Mem/ {print \$2}") -lt 2000 ]'
    restart_kubelet; soon 90 'kubectl get node master1 -o jsonpath={.status.capacity.memory} | grep -E "^[12].{6}Ki"'
    deployment store 10m 900Mi
    deployment portal 10m 700Mi
    soon 120 'event "Insufficient memory"'
says: The install never finishes on my VM.
pastes: kubectl get pods -A
shows: Pending
fix: [{qemu: balloon 8192}, {master1: "soon 60 '[ $(free -m | awk \"/Mem/ {print \\$2}\") -gt 7000 ]'; restart_kubelet"}]
works: available portal && available store
