// Macros that treat a double as the decimal of up to 15 digits that it stands for.

export const DECIMAL_MACROS = [
  // round() scales by a power of ten, and those beyond 1e22 are not exact.
  `create or replace temp macro in_15_digits(x, size) as case
  when size >= 1e15 or size < 1e-290 then x
  when size > 1e-7 then round(x, cast(15 - ceil(log10(size)) as integer))
  else cast(printf('%.14e', round(x, cast(15 - ceil(log10(size)) as integer))) as double)
end`,
  // The double for 1.005 lies just below it. The factor lifts it, and no other decimal, past the half.
  `create or replace temp macro round_decimal(x, decimals) as 0e0 + case
  when abs(x) < pow(10, 14e0 - decimals) then round(x * (1 + 4e-16), decimals)
  when abs(x) < pow(10, 15e0 - decimals) then round(x, decimals)
  else x
end`,
  `create or replace temp macro decimal_text(x) as case
  when x = 0 then '0'
  when abs(x) < 1e-4
    then rtrim(printf('%.' || cast(15 - ceil(log10(abs(x))) as integer) || 'f', x), '0')
  when abs(x) < 1e15 then printf('%.15g', x)
end`,
];
