# Runs on the machine. Opens the host's one door, a port on loopback, as descriptor 4, and leaves for new namespaces.
use strict;
use IO::Socket::INET;
use POSIX 'dup2';

# Whatever else was inherited would lead out of the sandbox.
POSIX::close($_) for grep $_ > 3, map m{(\d+)$}, glob '/proc/self/fd/*';

$^F = 4;
my $door = IO::Socket::INET->new(LocalAddr => '127.0.0.1', Listen => 32) or die "listen: $!\n";
dup2(fileno $door, 4);
$ENV{PORT} = $door->sockport;

# The parent reads the port, maps the user namespace's ids, and answers with a line.
exec 'unshare', '--user', 'sh', '-c', 'echo "port $PORT" && read -r _ &&
  exec unshare --mount --net --ipc --uts --pid --fork --kill-child bash "$IMAGE/gym/outer.sh"';
die "unshare: $!\n";
