// CodeMirror, for the cells whose code is in view. A page with none never loads it.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// Return an editor's element, and a function that replaces its text in a way that can be undone.
export function editor(text, onEdit, onRun) {
  const run = ["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run: () => (onRun(), true) }));
  const view = new EditorView({
    doc: text,
    extensions: [
      keymap.of([...run, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      [pythonLanguage, syntaxHighlighting(classHighlighter), indentUnit.of("    "), indentOnInput()],
      [history(), bracketMatching(), EditorView.lineWrapping],
      EditorView.contentAttributes.of({ "aria-label": "Python. Shift+Enter runs it. To leave, press Escape and then Tab." }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    ],
  });
  return [view.dom, (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } })];
}
