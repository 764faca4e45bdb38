/** What a command in the sandbox may do. It may read anything. */
export interface Limits {
  /** Real paths of the folders and files that it may change. */
  writable: string[];
  /** Without it, the command reaches only the servers that it starts itself. */
  network: boolean;
}
