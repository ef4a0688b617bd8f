import { describe, expect, it } from 'vitest';
import { chordOf, chordsPressed, showShortcut } from '../../../renderer/commands/chords';

const means = (press, shortcut, isMac = false) =>
  chordsPressed({ code: '', ...press }, isMac).includes(chordOf(shortcut));

describe('a key press', () => {
  it.each([
    ['Mod+Shift+Z', { key: 'Z', ctrlKey: true, shiftKey: true }],
    ['Shift+Mod+Z', { key: 'z', ctrlKey: true, shiftKey: true }],
    ['?', { key: '?', shiftKey: true }],
    ['Mod++', { key: '+', ctrlKey: true, shiftKey: true }],
    ['Space', { key: ' ' }],
    ['L', { key: 'L' }],
    ['Mod+Shift+1', { key: '!', code: 'Digit1', ctrlKey: true, shiftKey: true }],
    ['4', { key: '4', code: 'Digit4', shiftKey: true }],
    ['Mod+Z', { key: 'я', code: 'KeyZ', ctrlKey: true }],
    ['Mod+Z', { key: 'z', code: 'Slash', ctrlKey: true }],
    ['Mod++', { key: '+', code: 'BracketRight', ctrlKey: true }],
    ['Mod++', { key: '+', code: 'NumpadAdd', ctrlKey: true }],
    ['2', { key: 'é', code: 'Digit2' }],
    ['Mod+W', { key: "'", code: 'KeyW', keyCode: 87, ctrlKey: true }],
  ])('means %s', (shortcut, press) => expect(means(press, shortcut)).toBe(true));

  it.each([
    ['Mod+Z', { key: 'Z', ctrlKey: true, shiftKey: true }],
    ['Mod+Z', { key: 'y', code: 'KeyZ', ctrlKey: true }],
    ['L', { key: 'l', altKey: true }],
    ['L', { key: 'l', metaKey: true }],
    ['ArrowUp', { key: 'ArrowUp', shiftKey: true }],
    ['Mod+Z', { key: ';', code: 'KeyZ', keyCode: 186, ctrlKey: true }],
    ['Mod+W', { key: ',', code: 'KeyW', keyCode: 188, ctrlKey: true }],
    ['Mod+Q', { key: "'", code: 'KeyQ', keyCode: 222, ctrlKey: true }],
    ['M', { key: ',', code: 'KeyM', keyCode: 188 }],
    ['E', { key: 'ğ', code: 'KeyE', keyCode: 69 }],
  ])('does not mean %s', (shortcut, press) => expect(means(press, shortcut)).toBe(false));

  it('takes Cmd for Mod on macOS, and leaves Ctrl alone', () => {
    expect(means({ key: 'k', metaKey: true }, 'Mod+K', true)).toBe(true);
    expect(means({ key: 'k', ctrlKey: true }, 'Mod+K', true)).toBe(false);
  });
});

it('shows a shortcut as the keyboard is labelled', () => {
  expect(showShortcut('Mod+Shift+ArrowUp', false)).toBe('Ctrl+Shift+↑');
  expect(showShortcut('Mod+Shift+Z', true)).toBe('⌘⇧Z');
});
