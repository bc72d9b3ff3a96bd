- name: Low Speech
  spoken: Most of the world
  text: The common tongue, which humans made out of an offshoot of Melnibonéan.
- name: High Speech
  spoken: Melniboné
- name: Lesh
  spoken: The Sighing Desert
- name: Mabden
  spoken: Pan Tang
- name: Mong
  spoken: The Weeping Wastes
- name: ’Pande
  id: pande
  spoken: Eshmir
