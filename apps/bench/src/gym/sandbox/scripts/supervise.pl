# The first process of the outer layer. It starts the host, relays SSH to it, and holds it to its limits.
# When it ends, the kernel ends every process of the host and frees its files.
use strict;
use IO::Socket::INET;
use POSIX qw(WNOHANG _exit);
use Socket qw(IPPROTO_TCP TCP_NODELAY);

my ($MAX_PROCESSES, $MAX_KB, $MAX_SECONDS) = (256, 512 * 1024, 24 * 3600);

# Perl closes both on exec, so the host inherits neither.
open my $owner, '<&=', 3 or die "owner: $!\n";
my $door = IO::Socket::INET->new_from_fd(4, 'r+') or die "door: $!\n";

my $host = fork // die "fork: $!\n";
exec 'unshare', '--mount', '--pid', '--fork', 'bash', '/gym/inner.sh' unless $host;

sub readable {
  my ($seconds, @handles) = @_;
  my $bits = '';
  vec($bits, fileno $_, 1) = 1 for @handles;
  return select($bits, undef, undef, $seconds) > 0 ? grep { vec $bits, fileno $_, 1 } @handles : ();
}

sub relay {
  my ($client) = @_;
  my $server;
  for (1 .. 100) {
    last if $server = IO::Socket::INET->new('127.0.0.1:22');
    select undef, undef, undef, 0.05;
  }
  return unless $server;
  $_->setsockopt(IPPROTO_TCP, TCP_NODELAY, 1) for $client, $server;
  while (1) {
    for my $from (readable(undef, $client, $server)) {
      sysread $from, my $bytes, 65536 or return;
      print { $from == $client ? $server : $client } $bytes or return;
    }
  }
}

sub enforce_limits {
  my (%kb, $total);
  opendir my $proc, '/proc';
  for my $pid (grep /^\d+$/, readdir $proc) {
    open my $file, '<', "/proc/$pid/status" or next;
    my $status = do { local $/; <$file> };
    $kb{$pid} += $_ for $status =~ /^Rss(?:Anon|Shmem):\s*(\d+)/mg;
    $total += $kb{$pid} //= 0;
  }
  exit 1 if keys %kb > $MAX_PROCESSES;
  for my $pid (sort { $kb{$b} <=> $kb{$a} } keys %kb) {
    last if $total <= $MAX_KB;
    kill 'KILL', $pid;
    $total -= $kb{$pid};
  }
}

while (time - $^T < $MAX_SECONDS) {
  for my $ready (readable(0.25, $door, $ENV{DETACHED} ? () : $owner)) {
    exit if $ready == $owner;
    my $client = $door->accept or next;
    next if fork // 1;
    relay($client);
    _exit 0;
  }
  while ((my $ended = waitpid -1, WNOHANG) > 0) { exit 1 if $ended == $host }
  enforce_limits();
}
