kind: vocabulary
doc: What a person asks for. Only these names are stored, never a word of the prompt.
entries:
  intent:
    doc: The intent of the latest user message.
    terms:
      fix: Mend something.
      add: Make something new.
      find: Look for something.
      test: Run or write tests.
      fetch: Get something from the web.
      mail: Read or send mail.
      schedule: Plan a date.
      invoice: Handle a bill.
      refactor: Reshape without changing behaviour.
      explain: Answer a question.
      review: Judge a change.
      ship: Commit, publish or deploy.
      book: Reserve or order.
      cancel: Undo a booking, or get money back.
      change: Alter something that exists.
      confirm: Agree to go on.
      decline: Say no.
      close: Thank, or end the conversation.
      other: None of these.
  intent_words:
    doc: The first of these words or pairs in a message gives its intent.
    groups:
      fix: [fix, fixes, bug, broken, crash, crashes, repair, debug, regression]
      test: [test, tests, coverage]
      fetch: [fetch, download, browse, look up, website]
      mail: [mail, email, emails, inbox, reply]
      schedule: [schedule, calendar, meeting, appointment]
      invoice: [invoice, invoices, bill, bills, receipt]
      refactor: [refactor, rename, simplify, clean up]
      review: [review, audit]
      ship: [commit, push, deploy, publish, merge]
      book: [book, reserve, purchase, buy]
      cancel: [cancel, cancellation, refund]
      change: [change, modify, upgrade, downgrade, reschedule]
      confirm: ["yes", confirm, proceed, go ahead]
  weak_intent_words:
    doc: These count only in a message that has none of the words above.
    groups:
      add: [add, create, implement, write, build]
      find: [find, search, locate, where, list, check]
      explain: [explain, why, how, what, describe, summarize, summarise]
      change: [update, remove, delete, replace]
      decline: ["no", never mind]
      close: [thanks, thank, bye, goodbye]
  not_prose:
    doc: A URL, a host, a file's name, an identifier or code never gives an intent.
    patterns: ['```[^`]*```', '`[^`\n]*`', '(?<!\S)\S*\w[./\\_@]\S*\w\S*', '(?<!\S)[./~]\S*']
    matches: ["```\nfix\n```", "`test`", "https://mail.example/invoice", fix_me.py, /test]
    misses: [Fix it. Then stop.]
  max_prompt_chars: {doc: "Characters read from the start of a message.", value: 2000}
