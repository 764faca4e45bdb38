/** The shell command that carries out a scripted reply. */
export const commandFor = ({ path, content, command }) => command ?? `cat > '${path}' <<'END'\n${content}END`;
