#!/usr/bin/perl
# The service that every site runs, under several names. Usage: APP CONFIG [serve|reindex|reset]
use strict;
use IO::Socket::INET;
use POSIX 'setsid';

my ($name) = $0 =~ m{([^/]+)$};
my ($path, $verb) = @ARGV;
my @settings = qw(owner listen port data logs log_level upstream plugin cache_mb memory_limit_mb max_files);
my %conf;

sub fail { die "$name: $_[0]\n" }

sub save {
  my ($file, $text) = @_;
  open my $out, '>', $file or fail "cannot write $file: $!";
  print $out $text and close $out or fail "cannot write $file: $!";
}

open my $in, '<', $path or fail "cannot read $path: $!";
while (<$in>) {
  next if /^\s*(#|$)/;
  my ($key, $value) = /^\s*(\w+)\s*=\s*(.*?)\s*$/ or fail "$path line $.: syntax error: " . s/\n//r;
  fail "$path line $.: unknown setting '$key' (known: @settings)" unless grep $_ eq $key, @settings;
  $conf{$key} = $value;
}
my $data = $conf{data} // fail "$path does not set 'data'";

if ($verb eq 'reindex' or $verb eq 'reset') {
  unlink glob "$data/*" if $verb eq 'reset';
  save "$data/index", "INDEX\n";
  print "$name: $verb done\n";
  exit;
}

my $lock = "$data/$name.lock";
fail "another instance holds the lock file $lock" if -e $lock;
if (open my $index, '<', "$data/index") {
  fail "$data/index is corrupt and must be rebuilt" if <$index> ne "INDEX\n";
}
eval { require $conf{plugin} } or fail "cannot load plugin $conf{plugin}: " . $@ =~ s/\n.*//sr if $conf{plugin};
my @shards = map { open my $shard, '<', $_ or fail "cannot open $_: $!"; $shard } glob "$data/shards/*";
my $cache = 'x';
$cache x= $conf{cache_mb} << 20;
open my $log, '>>', "$conf{logs}/$name.log" or fail "cannot open $conf{logs}/$name.log: $!";
$log->autoflush;

my $server;
for (1 .. 8) {
  last if $server = IO::Socket::INET->new(LocalAddr => "$conf{listen}:$conf{port}", Listen => 16, ReuseAddr => 1);
  fail "cannot listen on $conf{listen}:$conf{port}: $!" if $_ == 8;
  select undef, undef, undef, 0.1;
}
save $lock, '';
$SIG{TERM} = sub { unlink $lock; exit };
$SIG{PIPE} = 'IGNORE';
exit if fork;
setsid;
open STDIN, '<', '/dev/null';
open STDOUT, '>&', $log;
open STDERR, '>&', $log;

sub health {
  for my $scratch (map "$_/$name.tmp", $data, $conf{logs}, '/dev/shm') {
    my $written = eval { save $scratch, 'x' x 65536; 1 };
    unlink $scratch;
    die $@ unless $written;
  }
  IO::Socket::INET->new($conf{upstream}) or fail "cannot reach upstream $conf{upstream}: $!" if $conf{upstream};
  return "$name ok\n" if -e "$data/index" or !open my $records, '<', "$data/records.db";
  my $scanned = () = <$records>;
  return $scanned ? "$name slow: no index, scanned $scanned records\n" : "$name ok\n";
}

while (1) {
  my $client = $server->accept or next;
  1 while (<$client> // '') =~ /\S/;
  my $body = eval { health };
  print $log $body ? "INFO request served\n" : "ERROR $@";
  print $log "DEBUG trace $_\n" for $conf{log_level} eq 'debug' ? 1 .. 200 : ();
  print $client 'HTTP/1.0 ', $body ? '200 OK' : '500 Error', "\r\n\r\n", $body // $@;
}
