// What page_data.py wrote, unpacked.
const packed = atob(document.getElementById("data").textContent);
const bytes = new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at));
const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
