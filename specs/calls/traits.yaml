kind: vocabulary
doc: Which parts of a call are its traits.
entries:
  max_traits: {doc: "Traits that one row records.", value: 48}
  max_cluster_letters: {doc: "After one dash, up to this many letters are as many options. A longer word may hold a value.", value: 4}
  long_option_programs:
    doc: These spell a whole word after one dash.
    words:
      [go, gofmt, find, java, javac, ffmpeg, ffprobe, terraform, xcodebuild, swift, swiftc, dotnet, msbuild, gcc, g++,
       clang, clang++, openssl, magick, sqlite3, plutil]
  attached_value:
    doc: A word after one dash that is never named, because programs take a password or a user in this way.
    patterns: ['\A-[pPuUaw][^-]']
    matches: [-pswordfish]
    misses: [-race, --port]
  field_options:
    doc: Their value is a list of fields.
    words: [--json, --fields, --field, --columns, --select]
  range_arguments:
    doc: With one of these a tool reads only a part of a file.
    words: [offset, limit, start_line, end_line, view_range, pages, head, tail]
  incidental_arguments:
    doc: They describe a call or hold its text, and do not change how it runs.
    words: [description, new_string]
  background_arguments:
    doc: With one of these a command runs in the background. A cause's forms see it end in `&`.
    words: [run_in_background, is_background]
