$schema: https://json-schema.org/draft/2020-12/schema
title: navin spec
description: One file under specs/. Its `kind` decides the rest of its shape.
type: object
required: [kind, doc]
examples:
  - {kind: vocabulary, doc: Limits., entries: {max_lines: {doc: Lines of advice., value: 3}}}
properties:
  kind: {enum: [flags, rule, vocabulary, causes, records, results, commands, host]}
  doc: {$ref: "#/$defs/doc"}
allOf:
  - {if: {required: [kind], properties: {kind: {const: flags}}}, then: {$ref: "#/$defs/flags"}}
  - {if: {required: [kind], properties: {kind: {const: rule}}}, then: {$ref: "#/$defs/rule"}}
  - {if: {required: [kind], properties: {kind: {const: vocabulary}}}, then: {$ref: "#/$defs/vocabulary"}}
  - {if: {required: [kind], properties: {kind: {const: causes}}}, then: {$ref: "#/$defs/causes"}}
  - {if: {required: [kind], properties: {kind: {const: records}}}, then: {$ref: "#/$defs/records"}}
  - {if: {required: [kind], properties: {kind: {const: results}}}, then: {$ref: "#/$defs/results"}}
  - {if: {required: [kind], properties: {kind: {const: commands}}}, then: {$ref: "#/$defs/commands"}}
  - {if: {required: [kind], properties: {kind: {const: host}}}, then: {$ref: "#/$defs/host"}}

$defs:
  doc: {type: string, minLength: 1, description: write one sentence}
  name: {type: string, pattern: "^[a-z][a-z0-9_]*$", description: use lower_snake_case}
  words: {type: array, minItems: 1, items: {type: string, description: quote it}}
  texts: {type: object, additionalProperties: {type: string}}
  number:
    type: [number, string]
    pattern: '^\d+(\.\d+)?%$'
    minimum: 0
    description: write a number such as 30, 0.8 or 2%

  flags:
    required: [file, flags]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      file: {type: string}
      flags:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          type: object
          required: [default, doc]
          additionalProperties: false
          properties:
            default: true
            min: {$ref: "#/$defs/number"}
            max: {$ref: "#/$defs/number"}
            doc: {$ref: "#/$defs/doc"}
          if: {properties: {default: {type: boolean}}}
          else: {required: [min, max], properties: {default: {$ref: "#/$defs/number"}}}

  rule:
    required: [inputs, rules, examples]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      inputs:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          if: {type: array}
          then: {$ref: "#/$defs/words"}
          else: {enum: [count, real, rate, bool, text]}
      ratios:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {type: string}
      params:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          type: object
          required: [default, min, max, stricter, doc]
          additionalProperties: false
          properties:
            default: {$ref: "#/$defs/number"}
            min: {$ref: "#/$defs/number"}
            max: {$ref: "#/$defs/number"}
            stricter: {enum: [higher, lower]}
            doc: {$ref: "#/$defs/doc"}
      rules:
        type: array
        minItems: 1
        items:
          type: object
          required: [verdict, why]
          additionalProperties: false
          properties:
            verdict: {$ref: "#/$defs/name"}
            when: {type: string}
            otherwise: {const: true}
            why: {type: string}
      constraints:
        type: array
        items:
          type: object
          required: [holds, why]
          additionalProperties: false
          properties: {holds: {type: string}, why: {type: string}}
      typical: {$ref: "#/$defs/inputs"}
      examples: {type: array, minItems: 1, items: {$ref: "#/$defs/inputs", required: [is]}}
      edges:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/inputs", required: [vary]}
  inputs:
    type: object
    properties: {params: {type: object, additionalProperties: {$ref: "#/$defs/number"}}}
    additionalProperties: {type: [string, number, boolean]}

  vocabulary:
    required: [entries]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      entries: {$ref: "#/$defs/entries"}
  entries:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties: {$ref: "#/$defs/entry", required: [doc]}
  entry:
    type: object
    additionalProperties: false
    properties:
      doc: {$ref: "#/$defs/doc"}
      value: {$ref: "#/$defs/number"}
      numbers: {type: object, additionalProperties: {type: number}}
      words: {$ref: "#/$defs/words"}
      sequence: {$ref: "#/$defs/words"}
      terms: {$ref: "#/$defs/texts"}
      texts: {$ref: "#/$defs/texts"}
      groups: {type: object, additionalProperties: {$ref: "#/$defs/words"}}
      lists: {type: object, additionalProperties: {$ref: "#/$defs/words"}}
      patterns: {$ref: "#/$defs/words"}
      matches: {$ref: "#/$defs/words"}
      misses: {$ref: "#/$defs/words"}
      by_clues: {const: true, description: "for patterns that are slow to compile or to run, so that their plain texts are looked for first"}
      from_hosts: {const: true, description: for patterns that only the specs of hosts supply}
    dependentRequired: {patterns: [matches], matches: [patterns], misses: [patterns]}

  host:
    required: [title, tried, transcripts, hook_file, server_file, user_hook_file, user_server_file, approvals, user_approvals, runs_in_background, events, forgets_after, instructions]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      title: {type: string, description: the name that its makers give it}
      tried: {type: string, description: the npm package and version that the end-to-end tests run}
      transcripts: {type: string, description: "where it keeps its transcripts, for the docs"}
      hook_file: {type: string, description: the project's file that holds its hooks}
      server_file: {type: string, description: the project's file that holds its MCP servers}
      user_hook_file: {type: string, description: "the file for a person's own hooks, within the host's folder at home"}
      user_server_file: {type: string, description: the same for MCP servers}
      user_approvals: {type: string, description: what a person must approve after `connect --user`}
      hook_file_is_personal: {type: boolean, description: whether that file is meant to stay out of git}
      shares_hooks_with_worktrees: {type: boolean, description: whether a worktree's sessions run the hooks of the first checkout}
      project_variable: {type: string, description: "the variable that names the folder where a session began, if hooks run elsewhere"}
      transcript_days: {type: integer, minimum: 1, description: "the days after which it deletes transcripts, if it does"}
      instructions: {$ref: "#/$defs/texts", description: "where `navin fix` writes `shared`, `personal` and `global` lines, for the docs"}
      approvals: {type: string, description: what it asks a person to approve}
      runs_in_background: {type: boolean, description: whether it can run a hook without waiting for it}
      events:
        type: object
        description: the events that `connect` subscribes to, each with its moment in a conversation
        additionalProperties: {enum: [start, prompt, call, stop]}
      matchers: {$ref: "#/$defs/texts", description: for events of which navin wants only some}
      forgets_after: {$ref: "#/$defs/words", description: the causes of a start after which the model has lost its context}
      entries: {$ref: "#/$defs/entries"}
      adds:
        type: object
        description: its own words, groups and patterns for entries of the shared vocabularies
        additionalProperties: {$ref: "#/$defs/entry"}
      signals:
        type: object
        description: its own messages, by the cause that they show
        additionalProperties: {$ref: "#/$defs/signals"}
      tells: {$ref: "#/$defs/words", description: the causes whose line it already tells its model in full}
      lines: {$ref: "#/$defs/texts", description: "by cause, a line in the terms of its own tools, for a file that no other host loads"}
      start_up: {$ref: "#/$defs/way", description: "a script that runs before each of its commands, which several remedies can share"}
      remedies:
        type: object
        description: by remedy, the ways to write it, the best first
        additionalProperties: {type: array, minItems: 1, items: {$ref: "#/$defs/way"}}
  way:
    type: object
    required: [writes]
    additionalProperties: false
    properties:
      writes:
        $ref: "#/$defs/texts"
        description: >-
          by file, `table.key=value` for JSON and TOML, or else the lines to add; a file lies in the project unless it
          starts with {home}, {user} or {zsh}, and a value may hold {project}
      uses_start_up: {const: true, description: it also writes the host's start-up script}
      side_effects: {$ref: "#/$defs/words", description: what a person is told beside the diff}
      said: {type: string, description: "a pattern that the finding's message must match"}
      needs_posix: {type: boolean, description: it is not offered on Windows}
      yields_to_environment: {type: boolean, description: it is not offered if the person's environment has that variable}
      also_set_in: {$ref: "#/$defs/words", description: it is not offered if one of these files names its variable}
      hides: {$ref: "#/$defs/words", description: "files that the host would no longer load, here or in a folder above, once navin has made a new one"}
      rule_files: {$ref: "#/$defs/words", description: "the files with the host's approval rules, as patterns"}
      restricting_rule: {type: string, description: "a pattern for a rule there that forbids PROGRAM, or asks about it"}

  causes:
    required: [title, order, causes]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      title: {type: string, description: its heading in the reference}
      order: {type: integer, description: the files are tried from the lowest number up}
      causes:
        type: object
        propertyNames: {pattern: "^[a-z]+(-[a-z]+)*$", description: use lower-case words with dashes}
        additionalProperties: {$ref: "#/$defs/cause"}
      remedies:
        type: object
        propertyNames: {pattern: "^[a-z]+(-[a-z]+)*$", description: use lower-case words with dashes}
        additionalProperties: {$ref: "#/$defs/remedy"}
  remedy:
    type: object
    required: [does, ends, side_effects]
    additionalProperties: false
    dependentRequired: {stands_for: [program]}
    properties:
      does: {type: string, maxLength: 120, description: "what the setting does, in one short sentence"}
      ends: {$ref: "#/$defs/words", description: the causes that it ends}
      side_effects: {$ref: "#/$defs/words", description: what else changes, in every host}
      said: {type: string, description: "a pattern that the finding's message must match"}
      program: {type: string, description: it is only for a finding about this program}
      stands_for: {type: string, description: "the program that then runs, which must be installed and under no rule"}
  cause:
    type: object
    required: [class, text, example]
    additionalProperties: false
    properties:
      class: {type: string, description: the class of a call that fails so}
      text: {type: string, maxLength: 110, description: "what goes wrong, in one short sentence; it may hold {name} and {part}"}
      fix: {type: string, maxLength: 120, description: "what to do, in one short sentence"}
      line: {type: string, maxLength: 120, description: "what `navin fix` tells an agent, where the fix makes no sense without the text"}
      only_if_named: {type: boolean, description: "its line says no more than the error, so it is written only for a finding that is named"}
      warning: {type: string, description: "a pattern, in any letter case, for a sentence of a person's that says what its line says"}
      scope: {type: string, description: "project, the default, or machine"}
      reported: {type: string, description: what it takes beside recurring to be a finding; the default is always}
      grouped: {type: boolean, description: all its subjects make one finding}
      by_message: {type: boolean, description: "it explains too little, so its failures make one finding for each message"}
      only_describes: {type: boolean, description: "its sentences tell of the failed calls and rule out no other, so they need no exam"}
      formerly: {$ref: "#/$defs/words", description: the causes that an earlier release gave to some of its failures}
      safeguard: {type: boolean, description: no repair is learned after it; every denial is one}
      needs_a_person: {type: boolean, description: "its fix is not for an agent to make, so it never becomes advice"}
      blames: {type: string, description: the kind of subject or trait that is at fault}
      narrowed_by: {type: string, description: the kind of trait without which the subject may work}
      found: {type: string, description: where in an output its signals count; the default is alone}
      from: {$ref: "#/$defs/words", description: the only commands that fail so}
      when: {type: string, description: a circumstance that must hold}
      forms: {$ref: "#/$defs/texts", description: "patterns for the ways of writing a command that lead to it; quoted text reads '_'"}
      form_fixes:
        type: object
        description: for a form, a fix and line that is used when nearly all failures have that form
        additionalProperties: {type: string, maxLength: 120}
      default_for: {$ref: "#/$defs/words", description: "the failures that have it when no signal says more: a class, or a class and a kind of subject"}
      example: {$ref: "#/$defs/failing_call", anyOf: [{required: [run]}, {required: [tool]}]}
      signals: {$ref: "#/$defs/signals"}
  signals:
    type: array
    minItems: 1
    items: {$ref: "#/$defs/failing_call", required: [match, says, unlike]}
  failing_call:
    type: object
    additionalProperties: false
    properties:
      match: {type: string, description: "a pattern; its group `name`, if any, must be one of the call's own words"}
      when: {type: string, description: a circumstance that this signal alone needs}
      says: {type: [string, array], items: {type: string}, description: "the output, or several"}
      unlike:
        type: [string, object, array]
        description: "a near miss that must not get this cause, or several: another output, or what differs from the example"
        minItems: 1
        items: {$ref: "#/$defs/near_miss"}
        if: {type: object}
        then: {$ref: "#/$defs/near_miss"}
      run: {type: string, description: a command}
      status: {type: integer, description: its exit status; the default is 1}
      folder: {type: string, description: "where it runs, within the project"}
      tool: {type: string, description: a tool that is no shell; the pattern is then tried only on such tools' errors}
      args: {type: object}
  near_miss:
    type: [string, object]
    minProperties: 1
    additionalProperties: false
    properties:
      says: {type: string}
      run: {type: string}
      status: {type: integer}
      folder: {type: string}
      tool: {type: string}
      args: {type: object}

  records:
    required: [records]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      records:
        type: object
        propertyNames: {pattern: "^[A-Z][A-Za-z]*$", description: use CamelCase}
        additionalProperties:
          type: object
          required: [doc, fields]
          additionalProperties: false
          properties:
            doc: {$ref: "#/$defs/doc"}
            schema: {type: string, pattern: "^[a-z-]+$"}
            version: {type: integer, minimum: 1}
            sparse: {type: boolean}
            closed: {type: boolean}
            by_hand: {type: boolean}
            example: {type: object}
            fields:
              type: object
              propertyNames: {$ref: "#/$defs/name"}
              additionalProperties:
                type: object
                required: [type, doc]
                additionalProperties: false
                properties:
                  type: {type: string}
                  default: true
                  doc: {$ref: "#/$defs/doc"}

  results:
    required: [results]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      records: {$ref: "#/$defs/texts", description: "the stored records that its results hold, each as FOLDER/records.NAME"}
      results:
        type: object
        propertyNames: {pattern: "^[A-Z][A-Za-z]*$", description: use CamelCase}
        additionalProperties:
          type: object
          required: [doc]
          additionalProperties: false
          properties:
            doc: {$ref: "#/$defs/doc"}
            extends: {$ref: "#/$defs/words", description: the results whose fields it has too}
            fields:
              type: object
              propertyNames: {$ref: "#/$defs/name"}
              additionalProperties:
                type: object
                required: [type, doc]
                additionalProperties: false
                properties:
                  type: {type: string}
                  sometimes: {const: true, description: for a key that may be absent}
                  doc: {$ref: "#/$defs/doc"}

  commands:
    required: [commands]
    additionalProperties: false
    properties:
      kind: true
      doc: true
      groups: {$ref: "#/$defs/texts"}
      commands:
        type: object
        propertyNames: {pattern: "^[a-z]+( [a-z]+)*$", description: use lower-case words}
        additionalProperties:
          type: object
          required: [doc, calls]
          dependentRequired: {view: [result], result: [view]}
          additionalProperties: false
          properties:
            doc: {$ref: "#/$defs/doc"}
            calls: {$ref: "#/$defs/operation"}
            result: {type: string, description: "what it returns, or several joined by `or`"}
            view: {$ref: "#/$defs/function"}
            on_project: {$ref: "#/$defs/operation"}
            lists_flags: {type: string}
            confirm: {type: string}
            warns: {$ref: "#/$defs/operation"}
            progress: {type: boolean}
            asks: {type: boolean}
            reviews: {$ref: "#/$defs/function"}
            params:
              type: object
              propertyNames: {$ref: "#/$defs/name"}
              additionalProperties:
                type: object
                required: [type, doc]
                additionalProperties: false
                properties:
                  type: {enum: [text, texts, count, integer, real, bool, path, paths]}
                  required: {type: boolean}
                  option: {$ref: "#/$defs/words"}
                  metavar: {type: string}
                  default: {type: [string, integer]}
                  doc: {$ref: "#/$defs/doc"}
  function: {type: string, pattern: '^[a-z_]+\.[a-z_]+$', description: "write module.function, for a module of navin/cli"}
  operation: {type: string, pattern: '^([a-z_]+\.){2,}[a-z_]+$', description: "write package.module.function, without the leading navin"}
