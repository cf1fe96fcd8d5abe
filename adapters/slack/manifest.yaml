# Paste this at https://api.slack.com/apps under "Create New App", "From a manifest".
display_information:
  name: ksdiag
  description: Diagnoses failed KubeSphere and KubeKey installs
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: ksdiag
    always_online: true
  shortcuts:
    - name: Diagnose
      type: message
      callback_id: diagnose
      description: Diagnose the install failure in this message
  slash_commands:
    - command: /ksdiag
      description: Diagnose a failed KubeSphere install
      usage_hint: "[error text | help | new | collect | forget]"
      should_escape: true
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history # thread replies without a mention, and watched channels
      - chat:write
      - commands
      - files:read # logs, snippets and screenshots
      - files:write # scripts and configuration files in replies
      - groups:history # the same as channels:history, in private channels
      - im:history
      - mpim:history # the same, in group direct messages
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - message.mpim
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
