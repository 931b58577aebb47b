// A deck's labs keep their work in the tab, apart from the presenter's own progress. This runs
// before any island wakes. runtime/partner.ts passes each change on to the other window.
window.matchbookStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem(key, newValue) {
    sessionStorage.setItem(key, newValue);
    dispatchEvent(new StorageEvent('slides:stored', { key, newValue }));
  },
};
