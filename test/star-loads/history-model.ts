/** A member's history, worked out from every row that any run has given, without regard to runs. */
export function modelHistory(rows) {
  // A later run's row replaces an earlier one of the same day.
  const said = [...new Map(rows.map((row) => [row.day, row])).values()].sort((a, b) =>
    a.day < b.day ? -1 : 1,
  );
  const last = said.at(-1);
  const starts = said.filter((row, at) => at === 0 || row.city !== said[at - 1].city);
  return starts.map(({ id, city, day }, at) => ({
    patient_nk: id,
    city,
    name: last.name,
    phone: last.phone,
    old_phone: said.findLast(({ phone }) => phone !== last.phone)?.phone ?? '',
    since: day,
    until: starts[at + 1]?.day ?? '',
    is_current: String(at === starts.length - 1),
    is_inferred: 'false',
  }));
}

/** The city on a day: that of the last row up to then, and before all of them that of the first. */
export function modelCity(rows, day) {
  const versions = modelHistory(rows);
  return (versions.findLast(({ since }) => since <= day) ?? versions[0]).city;
}
