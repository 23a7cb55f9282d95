// Is loaded ahead of each server that is measured, and says what its process, threads included, has used.
process.on('message', (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ cpu: (user + system) / 1e6, rss, heapUsed, peak: 1024 * process.resourceUsage().maxRSS });
});
process.on('disconnect', () => process.exit());
