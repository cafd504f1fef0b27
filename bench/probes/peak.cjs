// Loaded ahead of a Node program, to report the most memory that it held.
process.on('exit', () => process.stderr.write(`peak ${process.resourceUsage().maxRSS}\n`));
