/** The parts that the command line names, or all if it names none. Exits at an unknown name. */
export function chosenParts<Part>(parts: Readonly<Record<string, Part>>): Part[] {
  const byName = new Map(Object.entries(parts));
  const names = process.argv.length > 2 ? process.argv.slice(2) : [...byName.keys()];
  return names.map((name) => {
    const part = byName.get(name);
    if (part !== undefined) return part;
    console.error(`There is no part "${name}". The parts are ${[...byName.keys()].join(', ')}.`);
    return process.exit(2);
  });
}
