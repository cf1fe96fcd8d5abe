about: A line of the configuration is indented with a tab.
rig: kubekey
entry: config-yaml-syntax
cause: use_kk 3; sed -i 's/^    plugin/\tplugin/' config-sample.yaml
pastes: ./kk create cluster -f config-sample.yaml -y
shows: (?i)yaml.*line
fix: sed -i 's/^\t/    /' config-sample.yaml
works: kk3_gets_through
