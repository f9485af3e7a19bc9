import { wordSet } from '../../names/word-set.ts';

/** What may stand before a bracket: syntax, types, and functions that only compute. */
export const CALLABLE = wordSet(`
  all and any as between by case cube distinct else except exists filter from group having in
  intersect is join like materialized not on or over rollup select sets some then union using
  values when where
  char decimal float numeric nvarchar timestamp varchar varchar2
  cast try_cast safe_cast coalesce nullif greatest least if iif ifnull isnull nvl
  count sum avg min max median mode stddev stddev_pop stddev_samp variance var_pop var_samp
  percentile_cont percentile_disc bool_and bool_or string_agg group_concat listagg arg_min arg_max
  min_by max_by
  row_number rank dense_rank percent_rank cume_dist ntile lag lead first_value last_value nth_value
  abs ceil ceiling floor round trunc truncate sign mod power pow sqrt exp ln log log10
  lower upper initcap length len char_length trim ltrim rtrim btrim lpad rpad left right substr
  substring substring_index position strpos instr charindex locate replace translate reverse concat
  concat_ws split_part starts_with ends_with contains ascii chr md5 sha2 sha256
  regexp_replace regexp_extract regexp_substr regexp_like regexp_matches regexp_split_to_table
  string_split string_to_array split unnest explode generate_series
  json_extract json_extract_string json_extract_path_text json_unquote json_value get_json_object
  extract date year month day quarter week hour minute second dayofweek last_day date_part datepart
  date_trunc date_add dateadd date_sub date_diff datediff timestampadd timestampdiff add_months
  months_between age make_date datefromparts to_date to_timestamp to_char to_number strptime
  try_strptime strftime str_to_date date_format parse_date format_date
`);

/** Functions in whose brackets `from` is not followed by a table. */
export const WITH_FROM = wordSet('extract substring trim');

/** In some database, each of these writes, locks, or names a table without `from` or `join`. */
export const REFUSED = wordSet(`
  into for table insert update delete merge call exec execute procedure nextval setval lock
  describe show summarize explain pivot unpivot pivot_wider pivot_longer apply lateral
  straight_join transform
`);

export const SET_OPERATORS = wordSet('union intersect except');

/** What can follow a table that has no alias. */
export const AFTER_TABLE = wordSet(`
  where group having order limit offset fetch window qualify union intersect except join inner left
  right full cross natural semi anti asof on using
`);
