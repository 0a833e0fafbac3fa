# Guest lists, open tables and moderators.

command-admin = dragons-admin
command-admin-about = Organise Sea Dragons in this server

refusal-server-managers-only = That takes Manage Channels across the server, from one of your roles.
