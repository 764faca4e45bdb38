// The sandbox on Linux. Landlock confines writes, and a seccomp filter hands us the calls that Landlock cannot judge.
// Neither needs a privilege or a user namespace, which Ubuntu 24.04 and most containers refuse. Node cannot make these
// system calls, so Perl does: every Debian and Ubuntu has it. This guards against accidents, not against an attacker.
import { Refusal } from '../../base/refusal.js';
import type { Limits } from './limits.js';

/** The numbers of the filtered calls on x64 and on arm64. -1 means that there is no such call. */
const CALLS = {
  connect: [42, 203],
  sendto: [44, 206],
  sendmsg: [46, 211],
  sendmmsg: [307, 269],
  bind: [49, 200],
  listen: [50, 201],
  truncate: [76, 45],
  chmod: [90, -1],
  fchmod: [91, 52],
  fchmodat: [268, 53],
  fchmodat2: [452, 452],
  chown: [92, -1],
  lchown: [94, -1],
  fchown: [93, 55],
  fchownat: [260, 54],
  utime: [132, -1],
  utimes: [235, -1],
  utimensat: [280, 88],
  kill: [62, 129],
  io_uring_setup: [425, 425],
  prctl: [157, 167],
  seccomp: [317, 277],
} as const;
type Call = keyof typeof CALLS;

const NETWORK_CALLS: Call[] = ['connect', 'sendmsg', 'sendmmsg', 'bind', 'listen'];
/** Landlock does not cover a file's mode, owner or times, nor `truncate` before Linux 6.2. */
const FILE_CALLS: Call[] = [
  ...(['truncate', 'chmod', 'fchmod', 'fchmodat', 'fchmodat2', 'chown', 'lchown', 'fchown'] as const),
  ...(['fchownat', 'utime', 'utimes', 'utimensat'] as const),
];
const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty', 'ptmx', 'pts', 'shm'];

/** The words to put before a command. */
export function linuxPrefix(perl: string, { writable, network }: Limits): string[] {
  const column = ['x64', 'arm64'].indexOf(process.arch);
  if (column < 0) throw new Refusal(`it knows x64 and arm64, not ${process.arch}`);
  const numberOf = (call: Call): number => CALLS[call][column] ?? -1;
  const numbers = (Object.keys(CALLS) as Call[]).map((call) => `${call} ${numberOf(call)}`).join(' ');
  const filter = seccompFilter(numberOf, network).toString('hex');
  const paths = [...writable, ...DEVICES.map((name) => `/dev/${name}`)];
  return [perl, '-e', SUPERVISOR, '--', numbers, filter, String(paths.length), ...paths];
}

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, value: number];

/** A classic BPF program over `struct seccomp_data`. */
function seccompFilter(numberOf: (call: Call) => number, network: boolean): Buffer {
  const [CALL, ARCHITECTURE] = [0, 4];
  const argument = (index: number): number => 16 + 8 * index;
  const load = (offset: number): Instruction => [0x20, 0, 0, offset];
  const unless = (value: number, skip: number): Instruction => [0x15, 0, skip, value];
  const answer = (value: number): Instruction => [0x06, 0, 0, value];
  const [allow, ask] = [answer(0x7fff0000), answer(0x7fc00000)];
  const [notPermitted, notImplemented] = [answer(0x50000 + 1), answer(0x50000 + 38)];
  const on = (call: Call, ...body: Instruction[]): Instruction[] =>
    numberOf(call) < 0 ? [] : [unless(numberOf(call), body.length), ...body];

  const program: Instruction[] = [
    // A 32-bit program has other call numbers, and would pass unfiltered.
    load(ARCHITECTURE),
    [0x15, 1, 0, process.arch === 'x64' ? 0xc000003e : 0xc00000b7],
    notImplemented,
    load(CALL),
    // io_uring makes calls that no filter sees. Programs fall back to the ordinary ones.
    ...on('io_uring_setup', notImplemented),
    // `kill(-1)` signals all of the user's processes, which Landlock prevents only from Linux 6.12.
    ...on('kill', load(argument(0)), unless(0xffffffff, 1), notPermitted, allow),
    ...[...FILE_CALLS, ...(network ? [] : NETWORK_CALLS)].flatMap((call) => on(call, ask)),
    // Most calls of `sendto` are `send`, which names no address.
    ...(network ? [] : on('sendto', load(argument(5)), unless(0, 1), allow, ask)),
    allow,
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([code, skipIfTrue, skipIfFalse, value], index) => {
    bytes.set([code, 0, skipIfTrue, skipIfFalse], 8 * index);
    bytes.writeUInt32LE(value, 8 * index + 4);
  });
  return bytes;
}

/** Starts the command, answers the filter's questions until it exits, and then ends whatever it left running. */
const SUPERVISOR = String.raw`
my %number = split ' ', shift;
my %name = reverse %number;
my $filter = pack 'H*', shift;
my $count = shift;
my @writable = splice @ARGV, 0, $count;
my ($O_PATH, $O_NOFOLLOW) = (010000000, $number{kill} == 62 ? 0400000 : 0100000);
my ($EACCES, $ENETUNREACH, $ECONNREFUSED) = (13, 101, 111);
sub fail { print STDERR "The sandbox could not start: $_[0]: $!\n"; exit 126 }
sub call { syscall $number{+shift} + 0, map { $_ } @_ }

# No new privileges, and orphans become this process's children.
call('prctl', 38, 1, 0, 0, 0) == 0 && call('prctl', 36, 1, 0, 0, 0) == 0 or fail 'prctl';
my $listener = call('seccomp', 1, 8, pack 'S x6 P', length($filter) / 8, $filter);
open my $questions, '+<&=', $listener or fail 'seccomp';
my $child = fork // fail 'fork';
if (!$child) {
  confine_writes();
  exec { $ARGV[0] } @ARGV;
  print STDERR "$ARGV[0]: $!\n";
  exit 127;
}

sub confine_writes {
  my $abi = syscall 444, 0, 0, 1;
  $abi > 0 or fail 'Landlock';
  my $on_files = 2 | ($abi >= 3 ? 1 << 14 : 0);
  my $on_folders = $on_files | 0x1ff0 | ($abi >= 2 ? 1 << 13 : 0);
  # From ABI 6, signals stay inside too.
  my $handled = pack 'QQQ', $on_folders, 0, $abi >= 6 ? 2 : 0;
  my $rules = syscall 444, $handled, 24, 0;
  $rules >= 0 or fail 'Landlock';
  for my $path (@writable) {
    sysopen my $handle, $path, $O_PATH or next;
    my $rule = pack 'Ql', -d $path ? $on_folders : $on_files, fileno $handle;
    syscall(445, $rules, 1, $rule, 0) == 0 or fail $path;
  }
  syscall(446, $rules, 0) == 0 or fail 'Landlock';
}

my ($pid, %own_sockets, %own_ports, %own_names);

sub memory {
  my ($address, $length) = @_;
  open my $memory, '<', "/proc/$pid/mem" or die;
  sysseek $memory, $address, 0;
  sysread $memory, my $bytes, $length or die;
  return $bytes;
}

# Takes a path as the caller would. One that does not exist is left for the kernel to refuse.
sub is_writable {
  my ($folder, $path, $keep_link) = @_;
  $folder = unpack 'l', pack 'L', $folder;
  $path =~ s{^/(proc/self|dev(?=/fd/))/}{/proc/$pid/};
  my $start = $folder == -100 ? "/proc/$pid/cwd" : "/proc/$pid/fd/$folder";
  my $full = $path eq '' ? $start : $path =~ m{^/} ? $path : "$start/$path";
  sysopen my $handle, $full, $O_PATH | ($keep_link && $path ne '' ? $O_NOFOLLOW : 0) or return 1;
  my $real = readlink '/proc/self/fd/' . fileno $handle;
  return $real !~ m{^/} || $real =~ m{^/memfd:} || grep { index("$real/", $_ eq '/' ? $_ : "$_/") == 0 } @writable;
}

sub path_at { $_[0] ? unpack 'Z*', memory($_[0], 4096) : '' }

# A port may be used unless a process outside the sandbox listens on it.
sub is_free_or_own {
  my $port = sprintf '%04X', shift;
  return 1 if $own_ports{$port};
  my $is_own;
  for my $table (qw(tcp tcp6 udp udp6)) {
    open my $rows, '<', "/proc/net/$table" or next;
    while (<$rows>) {
      my ($local, $state, $inode) = (split)[1, 3, 9];
      next unless $local =~ /:$port$/ && $state eq ($table =~ /tcp/ ? '0A' : '07');
      return 0 unless $own_sockets{$inode};
      $is_own = 1;
    }
  }
  $own_ports{$port} = $is_own;
  return 1;
}

sub error_for_address {
  my ($at, $length) = @_;
  $length &= 0xffffffff;
  return 0 unless $at && $length;
  my $address = memory($at, $length > 128 ? 128 : $length);
  my ($family, $port) = unpack 'S n', $address;
  # No address at all, or the kernel's own netlink.
  return 0 if $family == 0 || $family == 16;
  if ($family == 1) {
    my $path = unpack 'x2 Z*', $address;
    return ($path eq '' ? $own_names{$address} : is_writable(-100, $path)) ? 0 : $ECONNREFUSED;
  }
  my $host = $family == 2 ? substr $address, 4, 4 : $family == 10 ? substr $address, 8, 16 : '';
  return $ENETUNREACH unless $host =~ /\A((\0{10}\xff\xff)?(\x7f...|\0{4})|\0{15}[\0\x01])\z/s;
  return is_free_or_own($port) ? 0 : $ECONNREFUSED;
}

sub error_for {
  my ($call, @argument) = @_;
  if ($call eq 'bind' || $call eq 'listen') {
    $own_sockets{$1} = 1 if readlink("/proc/$pid/fd/" . ($argument[0] & 0xffffffff)) =~ /(\d+)/;
    $own_names{memory($argument[1], $argument[2] & 0xff)} = 1 if $call eq 'bind';
    return 0;
  }
  return error_for_address(@argument[1, 2]) if $call eq 'connect';
  return error_for_address(@argument[4, 5]) if $call eq 'sendto';
  if ($call =~ /^sendm/) {
    my @messages = $call eq 'sendmsg' ? 0 : 0 .. ($argument[2] & 0x3ff) - 1;
    return (grep { $_ } map { error_for_address(unpack 'QL', memory($argument[1] + 64 * $_, 12)) } @messages)[0];
  }
  my $flags = $argument[$call eq 'fchownat' ? 4 : 3];
  my @target =
      $call =~ /^fch(mod|own)$/ ? ($argument[0], '')
    : $call =~ /at2?$/ ? ($argument[0], path_at($argument[1]), $call ne 'fchmodat' && $flags & 0x100)
    : (-100, path_at($argument[0]), $call eq 'lchown');
  return is_writable(@target) ? 0 : $EACCES;
}

my $exited = syscall 434, $child, 0;
$exited >= 0 or fail 'pidfd_open';
my $status;
until (defined $status) {
  my $ready = '';
  vec($ready, $_, 1) = 1 for $listener, $exited;
  select($ready, undef, undef, 1) >= 0 or next;
  while ((my $ended = waitpid -1, 1) > 0) { $status = $? if $ended == $child }
  my $question = "\0" x 80;
  next unless vec($ready, $listener, 1) && ioctl $questions, 0xc0502100, $question;
  (my $id, $pid, my $call, my @arguments) = unpack 'Q L x4 l x12 Q6', $question;
  my $error = eval { error_for($name{$call}, @arguments) || 0 } // $EACCES;
  my $answer = pack 'Q q l L', $id, 0, -$error, $error ? 0 : 1;
  ioctl $questions, 0xc0182101, $answer;
}

while (open my $list, '<', "/proc/$$/task/$$/children") {
  my @children = split ' ', <$list> or last;
  kill 'KILL', @children or last;
  waitpid -1, 0;
}
kill $status & 127, $$ if $status & 127;
exit($status & 127 ? 128 + ($status & 127) : $status >> 8);
`;
