// Tapping secret pictures. The slots show only how many, so a neighbour cannot read them off.

const form = document.querySelector("form");
const slots = [...form.querySelectorAll(".sb-slots > span")];
let tapped = [];

function show() {
  slots.forEach((slot, place) => {
    slot.classList.toggle("sb-filled", place < tapped.length);
  });
  form.querySelector("[role=status]").textContent = `${tapped.length} of ${slots.length} tapped`;
}

for (const picture of form.querySelectorAll(".sb-pictures button")) {
  picture.onclick = () => {
    // No secret has a picture twice, so a repeat is a double tap.
    if (tapped.includes(picture.value) || tapped.length === slots.length) return;
    tapped.push(picture.value);
    show();
    form.elements.pictures.value = tapped.join(" ");
    if (tapped.length === slots.length) form.requestSubmit();
  };
}

form.onreset = () => {
  tapped = [];
  show();
};
